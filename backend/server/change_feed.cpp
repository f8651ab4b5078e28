#include "backend/server/change_feed.h"
#include "backend/channels/facts.h"
#include "backend/posts/facts.h"
#include <ranges>

#include "backend/core/field_reader.h"
#include "backend/facts/changes.h"
#include "backend/facts/registry.h"
#include "backend/facts/runs.h"

namespace belfry::server {
namespace {

constexpr qsizetype batchSize = qsizetype{512} * 1024;
constexpr qsizetype previewSize = 2 * batchSize;
constexpr qint64 mostChanges = 1000;
constexpr int mostStretchesInBatch = 8;
constexpr qsizetype fewFacts = 20;

QJsonObject noticeOf(const char* kind, const QString& uuid) {
    return {{"fact", kind}, {"uuid", uuid}};
}

/// Which facts a replica can take at its cursor. A scope is held from when the feed has passed the
/// membership, so nothing of it arrives before what that refers to.
class FactFilter {
public:
    FactFilter(Database& db, RowId member, const SyncCursor& cursor)
        : memberships(db, member, cursor.knowsScopes ? cursor.seq : 0), m_cursor(cursor) {}

    bool admit(const Fact& fact) {
        return fact.isFor(memberships) && std::ranges::all_of(m_cursor.scopes, [&](const ScopeSync& gained) {
                   return !gained.scope.isSameAs(fact.scope) || gained.hasSentPartWith(fact);
               });
    }

    void addTo(FeedBatch& batch, const std::vector<Fact>& facts) {
        for (const Fact& fact : facts) {
            if (admit(fact)) {
                batch.facts << fact.json;
            }
        }
    }

    Memberships memberships;

private:
    const SyncCursor& m_cursor;
};

} // namespace

ChangeFeed::ChangeFeed(Database& db)
    : m_db(db), m_recent(RecentTables::read(db)), m_head(m_recent.head()), m_run(currentRun(db)) {}

FeedBatch ChangeFeed::next(SyncCursor& cursor, RowId member) {
    cursor.run = m_run;
    cursor.head = m_head;
    FeedBatch batch;
    if (cursor.history && !cursor.history->hasBegun()) {
        FactFilter(m_db, member, cursor).addTo(batch, cursor.history->preview(m_db, member, previewSize));
        if (!batch.isEmpty()) {
            ++cursor.history->step; // the community's own fact was in it
            return batch;
        }
    }
    if (cursor.seq < m_head && (!cursor.history || cursor.history->letsChangesPass())) {
        addChanges(batch, cursor, member);
        for (int taken = 1; taken < mostStretchesInBatch && canTakeMore(batch, cursor); ++taken) {
            addChanges(batch, cursor, member);
        }
    }
    if (cursor.history || (cursor.scopes.empty() && !cursor.backfill.isDone())) {
        FactReader reader(m_db, cursor.seq);
        if (!cursor.history) {
            cursor.backfill.readOn(reader, batchSize);
        } else if (!cursor.history->readOn(reader, member, batchSize)) {
            cursor.history.reset();
        }
        FactFilter(m_db, member, cursor).addTo(batch, reader.finish());
    }
    if (!cursor.history || cursor.history->hasSentMembers()) {
        addGainedScopes(batch, cursor, member);
    }
    return batch;
}

/// Most of what a fan-out writes is for others, and a member's share of it should cost one frame. What to
/// forget must begin a batch, so a stretch that may bring some is left for the next.
bool ChangeFeed::canTakeMore(const FeedBatch& batch, const SyncCursor& cursor) {
    if (cursor.seq == m_head || cursor.history || batch.facts.size() > fewFacts || !batch.forget.isEmpty() ||
        std::ranges::any_of(batch.facts,
                            [](const QByteArray& fact) { return fact.size() > batchSize / fewFacts / 2; })) {
        return false;
    }
    const Stretch& next = changesAfter(cursor.seq, 0);
    return next.moves.empty() && !next.hasScopedFacts;
}

void ChangeFeed::Stretch::sortByAudience() {
    for (size_t index = 0; index < facts.size(); ++index) {
        const auto [first, second] = facts[index].audience;
        hasScopedFacts = hasScopedFacts || !facts[index].scope.isCommunity();
        if (first == 0) {
            forAll.push_back(index);
            continue;
        }
        byMember.emplace_back(first, index);
        if (second != 0 && second != first) {
            byMember.emplace_back(second, index);
        }
    }
    std::ranges::sort(byMember);
}

std::vector<size_t> ChangeFeed::Stretch::addressedTo(RowId member) const {
    const auto from = std::ranges::lower_bound(byMember, std::pair(member, size_t{0}));
    const auto to = std::lower_bound(from, byMember.end(), std::pair(member + 1, size_t{0}));
    std::vector<size_t> indexes;
    std::transform(from, to, std::back_inserter(indexes), [](const auto& entry) { return entry.second; });
    indexes.insert(indexes.end(), forAll.begin(), forAll.end());
    std::ranges::inplace_merge(indexes, indexes.end() - std::ssize(forAll));
    return indexes;
}

void ChangeFeed::addChanges(FeedBatch& batch, SyncCursor& cursor, RowId member) {
    const RowId arrivedFrom = cursor.history ? cursor.history->below : 0;
    const Stretch& stretch = changesAfter(cursor.seq, arrivedFrom);
    const qint64 before = std::exchange(cursor.seq, stretch.upTo);
    FactFilter filter(m_db, member, cursor);
    if (cursor.knowsScopes && stretch.hasScopedFacts) {
        for (const Memberships::Entry& entry : filter.memberships.entries() | std::views::values) {
            if (entry.seq <= before || entry.seq > cursor.seq) {
                continue;
            }
            // Also on a gain: they may have been out of it meanwhile, and missed what was taken from it.
            batch.forget << noticeOf(entry.scope.channel != 0 ? "channel" : "conversation", entry.uuid);
            std::erase_if(cursor.scopes,
                          [&](const ScopeSync& old) { return old.scope.isSameAs(entry.scope); });
            if (entry.isLive) {
                cursor.scopes.push_back({.scope = entry.scope, .since = cursor.seq});
            }
        }
    }
    for (const Move& move : stretch.moves) {
        const bool isSent = filter.admit(move.now) &&
                            (move.now.thread == 0 || move.now.thread >= arrivedFrom || !cursor.knowsScopes);
        if (!isSent && filter.memberships.include(move.from)) {
            batch.forget << move.notice;
        }
    }
    for (const size_t index : stretch.addressedTo(member)) {
        if (filter.admit(stretch.facts[index])) {
            batch.facts << stretch.facts[index].json;
        }
    }
}

void ChangeFeed::addGainedScopes(FeedBatch& batch, SyncCursor& cursor, RowId member) {
    Memberships held(m_db, member, cursor.seq);
    for (qsizetype budget = batchSize; !cursor.scopes.empty() && budget > batchSize / 2;) {
        ScopeSync& gained = cursor.scopes.back();
        FactReader reader(m_db, gained.since);
        const bool hasMore = gained.readOn(m_db, reader, member, cursor.seq, budget);
        batch.facts += factsFor(held, reader.finish());
        if (hasMore) {
            return;
        }
        budget -= reader.size();
        cursor.scopes.pop_back();
    }
}

std::optional<std::vector<RowId>> ChangeFeed::audienceAfter(qint64 seq) {
    const Stretch& stretch = changesAfter(seq, 0);
    if (stretch.upTo != m_head || !stretch.moves.empty()) {
        return {};
    }
    std::vector<RowId> members;
    QSet<std::pair<RowId, RowId>> scopes;
    for (const Fact& fact : stretch.facts) {
        if (fact.audience[0] != 0) {
            members.insert(members.end(), fact.audience.begin(), fact.audience.end());
        } else if (fact.scope.isCommunity()) {
            return {};
        } else {
            scopes.insert({fact.scope.channel, fact.scope.conversation});
        }
    }
    for (const auto& [channel, conversation] : scopes) {
        std::ranges::copy(everyoneEverIn(m_db, {channel, conversation}), std::back_inserter(members));
    }
    return members;
}

const ChangeFeed::Stretch& ChangeFeed::changesAfter(qint64 seq, RowId arrivedFrom) {
    Stretch& stretch = m_stretches[{seq, arrivedFrom}];
    for (qint64 span = std::min(m_head - seq, mostChanges); stretch.upTo == 0; span = (span + 3) / 4) {
        m_db.withFixedPlans([&] { stretch = read(seq, seq + span, arrivedFrom).value_or(Stretch()); });
    }
    return stretch;
}

/// Nothing if it would be too large; one change never is.
std::optional<ChangeFeed::Stretch> ChangeFeed::read(qint64 seq, qint64 upTo, RowId arrivedFrom) {
    const qsizetype budget = upTo - seq > 1 ? batchSize : FactReader::unlimited;
    FactReader reader(m_db, upTo);
    for (const FactKind& kind : factKinds()) {
        if (!mayHaveChanged(kind.table, seq)) {
            continue;
        }
        QString condition = "f.seq > ? AND f.seq <= ?";
        Values values{seq, upTo};
        if (const QString thread = kind.threadSql();
            !thread.isEmpty()) { // a thread that has yet to arrive will come with its changes
            condition += QString(" AND coalesce(%1 >= ?, TRUE)").arg(thread);
            values.emplace_back(arrivedFrom);
        }
        if (reader.read(kind, condition + " ORDER BY f.seq", values, budget)) {
            return {};
        }
    }
    std::vector<Move> moves =
        mayHaveChanged("moves", seq) ? readMoves(reader, seq, upTo, arrivedFrom) : std::vector<Move>();
    Stretch stretch{upTo, reader.finish(), std::move(moves)};
    stretch.sortByAudience();
    return reader.size() / 4 > budget ? std::nullopt : std::optional(std::move(stretch));
}

/// A moved post goes in the same batch as its move, so a replica either learns where it is now or forgets it.
std::vector<ChangeFeed::Move> ChangeFeed::readMoves(FactReader& reader, qint64 seq, qint64 upTo,
                                                    RowId arrivedFrom) {
    auto moves = m_db.all<Move>(
        "SELECT m.scope, coalesce(p.scope, c.id), m.post, coalesce(p.uuid, c.uuid) FROM moves m "
        "LEFT JOIN posts p ON p.id = m.post LEFT JOIN channels c ON c.id = m.channel WHERE m.seq > ? AND m.seq <= ?",
        {seq, upTo}, [](Row& row, Move& move) {
            QString uuid;
            row.into(move.from.channel, move.now.scope.channel, move.now.thread, uuid);
            move.notice = noticeOf(move.now.thread != 0 ? kinds::post.name : kinds::channel.name, uuid);
        });
    for (const Move& move : moves) {
        if (move.now.thread != 0 && move.now.thread >= arrivedFrom) {
            reader.read(kinds::post, "f.id = ?", {move.now.thread});
        }
    }
    return moves;
}

} // namespace belfry::server
