#include "backend/inbox/silence.h"
#include "backend/facts/scope.h"

#include "backend/text/markdown.h"
#include "backend/text/words.h"

namespace belfry::inbox {
namespace {

bool bringsMutedWord(Database& db, RowId member, const Notification& event) {
    QString title;
    QString body;
    // A like is about the member's own text, which brings them nothing new.
    db.each(event.reply ? "SELECT '', body FROM replies WHERE id = ? AND author = ?"
                        : "SELECT title, body FROM posts WHERE id = ? AND author = ?",
            {event.reply ? event.reply : event.post, event.actor}, [&](Row& row) { row.into(title, body); });
    return !mutedWordIn(db, member, title, body).isEmpty();
}

/// Whether `members m` is outside `posts p`, blocks the actor, mutes the thread, and mutes any words.
QStringList silenceConditions(const QString& actor) {
    return {"m.removed = 1 OR m.departed = 1 OR NOT " + holdsChannel("p.scope", "m.id"),
            "EXISTS (SELECT 1 FROM blocks WHERE target = " + actor + " AND member = m.id AND deleted = 0)",
            "EXISTS (SELECT 1 FROM post_mutes WHERE target = p.id AND member = m.id AND deleted = 0)",
            "EXISTS (SELECT 1 FROM muted_words WHERE member = m.id AND words <> '')"};
}

} // namespace

QStringList mutedWords(Database& db, RowId member) {
    return db.value<QString>("SELECT words FROM muted_words WHERE member = ?", {member})
        .value_or("")
        .split('\n', Qt::SkipEmptyParts);
}

QString mutedWordIn(Database& db, RowId member, const QString& title, const QString& body) {
    const QStringList words = mutedWords(db, member);
    if (words.isEmpty()) {
        return {};
    }
    const QString said = title + " . " + text::plainText(body);
    const auto word =
        std::ranges::find_if(words, [&](const QString& muted) { return text::holdsPhrase(said, muted); });
    return word == words.end() ? QString() : *word;
}

bool isSilenced(Database& db, RowId member, const Notification& event) {
    return !silencedAmong(db, {QStringLiteral("m.id = ?"), {member}}, event).isEmpty();
}

QString mayBeSilencedSql(const QString& actor) {
    return '(' + silenceConditions(actor).join(" OR ") + ')';
}

QSet<RowId> silencedAmong(Database& db, const Selection& members, const Notification& event) {
    static const QString sql = "SELECT m.id, " + silenceConditions("?").join(", ") +
                               " FROM members m LEFT JOIN posts p ON p.id = ? WHERE ";
    Values values{event.actor, event.post};
    values.insert(values.end(), members.values.begin(), members.values.end());
    const bool isDuty = event.type == InboxType::Report; // a moderator's, whatever they would rather not read
    const bool passesMute = event.type == InboxType::Mention || event.type == InboxType::Event;

    QSet<RowId> silenced;
    std::vector<RowId> mutingWords;
    db.each(sql + members.condition, values, [&](Row& row) {
        RowId member = 0;
        bool isOutside = false;
        bool blocksActor = false;
        bool mutesThread = false;
        bool mutesWords = false;
        row.into(member, isOutside, blocksActor, mutesThread, mutesWords);
        if (isOutside || (!isDuty && (blocksActor || (mutesThread && !passesMute)))) {
            silenced << member;
        } else if (mutesWords && !isDuty && event.post) {
            mutingWords.push_back(member);
        }
    });
    for (const RowId member : mutingWords) {
        if (bringsMutedWord(db, member, event)) {
            silenced << member;
        }
    }
    return silenced;
}

} // namespace belfry::inbox
