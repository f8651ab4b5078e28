#include "backend/search/ranking.h"
#include "backend/facts/registry.h"
#include "backend/facts/scope.h"

#include "backend/search/document.h"
#include "backend/search/expression.h"

namespace belfry::search {
namespace {

constexpr int scoreBits = 14;
constexpr double titleWeight = 3;
/// The lengths, in characters, at which a title and a body count as neither short nor long.
constexpr double usualTitle = 50;
constexpr double usualBody = 400;

/// From 0 to 1, as in BM25: each repeat adds less, and a long text needs more of them. How rare a word is
/// plays no part. Every match has all the words, and a score that depends on its text alone keeps cursors
/// good.
double weightIn(const QString& words, double usualLength, const Phrase& phrase) {
    const QString text = ' ' + words;
    const QString start = ' ' + phrase.words.join(' ');
    const auto whole = double(text.count(start + ' '));
    const double count = phrase.isUnfinished ? whole + (double(text.count(start)) - whole) / 4 : whole;
    return count / (count + 0.3 + 0.9 * double(words.size()) / usualLength);
}

qint64 scoreOf(const Document& document, const Terms& terms) {
    double share = 0;
    for (const Phrase& phrase : terms.phrases) {
        share += (titleWeight * weightIn(document.title, usualTitle, phrase) +
                  weightIn(document.body, usualBody, phrase)) /
                 ((titleWeight + 1) * double(terms.phrases.size()));
    }
    return qint64(share * ((1 << scoreBits) - 1));
}

/// The newest matches, in titles or elsewhere, from `top` down. A cursor's rank is its round and its score.
struct Round {
    static Round of(const Cursor& cursor) {
        return {cursor.rank >> (scoreBits + Key::bits) > 0, cursor.rank >> scoreBits & Key::largest};
    }
    qint64 rank(qint64 score) const {
        return ((isOfTitles ? Key::largest + 1 : 0) | top) << scoreBits | score;
    }

    bool isOfTitles = true;
    qint64 top = Key::largest;
};

struct Match {
    Key key;
    Cursor cursor;
};

/// The newest first.
std::vector<Match> matchesOf(Database& db, const std::optional<Condition>& condition, const Terms& terms,
                             const Round& round) {
    if (!condition) {
        return {};
    }
    const auto startOf = [](QDate day) { return day.startOfDay().toMSecsSinceEpoch() * 1000; };
    const qint64 from = terms.from.isValid() ? startOf(terms.from) : std::numeric_limits<qint64>::min();
    const qint64 until = terms.until.isValid() ? startOf(terms.until) : std::numeric_limits<qint64>::max();
    // Keys begin with the day in UTC, which narrows the index. Positions then decide.
    const qint64 top = std::min(round.top, Key::of(Kind::Post, 0, until).number | 0xffff'ffff);
    Values values = condition->values;
    values.insert(values.end(), {Key::of(Kind::Post, 0, from).number, top, from, until, roundSize});
    // The best plan depends on how common the words are, and one made for any words would scan.
    const auto planWith = [&](const QString& mode) {
        if (db.engine() == Engine::Postgresql) {
            db.executeScript("SET LOCAL plan_cache_mode = " + mode);
        }
    };
    planWith("force_custom_plan");
    auto matches = db.all<Match>(
        "SELECT rowid, title, body, position FROM search_index WHERE " + condition->sql +
            " AND rowid >= ? AND rowid <= ? AND position >= ? AND position < ? ORDER BY rowid DESC LIMIT ?",
        values, [&](Row& row, Match& match) {
            Document document;
            row.into(match.key.number, document.title, document.body, document.position);
            match.cursor = {round.rank(scoreOf(document, terms)), document.position};
        });
    planWith("auto");
    return matches;
}

std::optional<Round> roundAfter(const Round& round, const std::vector<Match>& matches) {
    if (std::ssize(matches) == roundSize) {
        return Round{round.isOfTitles, matches.back().key.number - 1};
    }
    return round.isOfTitles ? std::optional(Round{.isOfTitles = false}) : std::nullopt;
}

/// It asks the facts, so that not even a drifted index shows what is deleted or is someone else's.
std::optional<QString> visibleId(Reader& reader, Key key) {
    if (key.kind() > Kind::Message) {
        return {};
    }
    const QString table = tableOf(key.kind());
    Selection visible = visibleTo(reader.me.idOrZero(), *findKindOfTable(table), "w");
    visible.values.emplace_back(key.id());
    return reader.db.value<QString>("SELECT uuid FROM " + table + " w WHERE " + visible.condition +
                                        " AND id = ? AND deleted = 0",
                                    visible.values);
}

} // namespace

Page rankedMatches(Reader& reader, const Terms& terms, const Paging& paging) {
    Page page;
    const auto expression = Expression::of(reader, terms);
    std::optional<Round> round = paging.after ? Round::of(*paging.after) : Round();
    while (expression && round) {
        auto matches = matchesOf(reader.db, round->isOfTitles ? expression->inTitles : expression->elsewhere,
                                 terms, *round);
        round = roundAfter(*round, matches);
        std::ranges::sort(matches, std::greater(), &Match::cursor);
        for (const Match& match : matches) {
            const bool isDue = !paging.after || page.comesAfter(match.cursor, *paging.after);
            if (const auto id = isDue ? visibleId(reader, match.key) : std::nullopt) {
                if (std::ssize(page.entries) == paging.limit) {
                    page.hasMore = true;
                    return page;
                }
                page.entries.push_back({*id, match.cursor});
            }
        }
    }
    return page;
}

} // namespace belfry::search
