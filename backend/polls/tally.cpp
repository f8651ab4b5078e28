#include "backend/polls/tally.h"

#include "backend/core/field_reader.h"
#include "backend/core/json.h"

namespace belfry::polls {

namespace {

QList<int> numbersIn(const QString& text) {
    return FieldReader::as<QList<int>>("list", listFromText(text));
}

QString textOf(const QList<int>& numbers) {
    QJsonArray list;
    std::ranges::copy(numbers, std::back_inserter(list));
    return listToText(list);
}

struct Tally {
    static std::vector<Tally> of(Database& db, const Selection& polls) {
        return db.all<Tally>("SELECT post, options, votes, voters FROM polls WHERE deleted = 0 AND " +
                                 polls.condition,
                             polls.values, [](Row& row, Tally& tally) {
                                 QString options;
                                 QString counts;
                                 row.into(tally.post, options, counts, tally.voters);
                                 tally.votes = numbersIn(counts);
                                 tally.votes.resize(listFromText(options).size());
                             });
    }

    void add(const QList<int>& choices, qint64 times) {
        voters += choices.isEmpty() ? 0 : times;
        for (const int choice : choices) {
            if (choice >= 0 && choice < votes.size()) {
                votes[choice] = int(votes[choice] + times);
            }
        }
    }

    Tally recounted(Database& db) const {
        Tally counted{post, QList<int>(votes.size())};
        db.each(
            "SELECT choices, count(*) FROM (SELECT choices FROM poll_votes WHERE target = ? AND deleted = 0 "
            "UNION ALL SELECT choices FROM anonymous_votes WHERE target = ? AND deleted = 0) AS votes GROUP BY choices",
            {post, post}, [&](Row& row) {
                QString choices;
                qint64 times = 0;
                row.into(choices, times);
                counted.add(numbersIn(choices), times);
            });
        return counted;
    }

    bool fallsShortOf(const Tally& other) const {
        return voters < other.voters || !std::ranges::equal(votes, other.votes, std::greater_equal());
    }

    void store(Transaction& tx) const {
        tx.update("polls", "votes = ?, voters = ?", "post = ?", {textOf(votes), voters, post});
    }

    bool operator==(const Tally&) const = default;

    RowId post = 0;
    QList<int> votes;
    qint64 voters = 0;
};

/// What the tallies that fall short should be. A replica may get a vote a moment before the tally that counts
/// it.
std::vector<Tally> correctedTallies(Database& db) {
    std::vector<Tally> corrected;
    for (const Tally& tally : Tally::of(db, {"NOT EXISTS (SELECT 1 FROM replica)"})) {
        if (const Tally counted = tally.recounted(db); tally.fallsShortOf(counted)) {
            corrected.push_back(counted);
        }
    }
    return corrected;
}

} // namespace

void setVote(Transaction& tx, const Relation& vote, const QList<int>& choices) {
    const QList<int> before = numbersIn(setRelationText(tx, vote, "choices", textOf(choices)));
    if (before == choices) {
        return;
    }
    for (Tally& tally : Tally::of(tx.db, {"post = ?", {vote.target}})) {
        tally.add(before, -1);
        tally.add(choices, 1);
        tally.store(tx);
    }
}

void recountTallies(Transaction& tx, const Selection& polls) {
    for (const Tally& tally : Tally::of(tx.db, polls)) {
        if (const Tally counted = tally.recounted(tx.db); counted != tally) {
            counted.store(tx);
        }
    }
}

qint64 driftedTallies(Database& db) {
    return std::ssize(correctedTallies(db));
}

void repairTallies(Transaction& tx) {
    for (const Tally& tally : correctedTallies(tx.db)) {
        tally.store(tx);
    }
}

} // namespace belfry::polls
