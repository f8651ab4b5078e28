#include "backend/server/history.h"

namespace belfry::server {
namespace {

using enum FactKind;

enum class Scope { All, Own, OwnOutsideThreads, Threads };

struct Step {
    FactKind kind;
    Scope scope;
};

// Cursors hold an index into this list: add to its end.
constexpr auto steps = std::to_array<Step>({
    {Community, Scope::All},      {Member, Scope::All},        {Channel, Scope::All},
    {Marker, Scope::All},         {Block, Scope::All},         {MemberFollow, Scope::Own},
    {ChannelFollow, Scope::Own},  {Message, Scope::All},       {InboxItem, Scope::OwnOutsideThreads},
    {Post, Scope::Threads},       {Views, Scope::Threads},     {Reply, Scope::Threads},
    {PostLike, Scope::Threads},   {ReplyLike, Scope::Threads}, {Repost, Scope::Threads},
    {PostFollow, Scope::Threads}, {InboxItem, Scope::Threads}, {MemberFollow, Scope::All},
    {ChannelFollow, Scope::All},
});

constexpr int firstThreadStep = int(std::ranges::find(steps, Scope::Threads, &Step::scope) - steps.begin());
constexpr int afterThreadSteps =
    firstThreadStep + int(std::ranges::count(steps, Scope::Threads, &Step::scope));
constexpr RowId threadsAtOnce = 50;

std::optional<RowId> readStep(FactReader& reader, const History& at, RowId member, qsizetype budget) {
    const auto [kind, scope] = steps.at(size_t(at.step));
    const FactShape& shape = shapeOf(kind);
    QStringList conditions;
    Values values;
    // Only to spare the reading: Fact::isFor has the last word.
    QStringList owners;
    for (const char* column : scope == Scope::Own ? std::vector{"member"} : shape.audience) {
        owners << QString("f.%1 = ?").arg(column);
        values.emplace_back(member);
    }
    if (!owners.isEmpty()) {
        conditions << '(' + owners.join(" OR ") + ')';
    }
    if (scope == Scope::OwnOutsideThreads) {
        conditions << QString("%1 IS NULL").arg(shape.thread);
    } else if (scope == Scope::Threads) {
        conditions << QString("%1 >= ? AND %1 < ?").arg(shape.thread);
        values.insert(values.end(), {at.below - threadsAtOnce, at.below});
    }
    // The plus keeps SQLite from walking a whole table by id to find a few threads' rows.
    conditions << QString("%1f.id > ? ORDER BY %1f.id").arg(scope == Scope::Threads ? "+" : "");
    values.emplace_back(at.after);
    return reader.read(kind, conditions.join(" AND "), values, budget);
}

} // namespace

History History::begin(Database& db) {
    const RowId next = db.number("SELECT max(id) FROM posts") + 1;
    return {.below = next, .threads = next};
}

bool History::isStep(int step) {
    return step >= 0 && step < std::ssize(steps);
}

bool History::readOn(FactReader& reader, RowId member, qsizetype budget) {
    while (isStep(step)) {
        if (const auto stoppedAt = readStep(reader, *this, member, budget)) {
            after = *stoppedAt;
            return true;
        }
        after = 0;
        if (++step == afterThreadSteps) {
            below = std::max<RowId>(0, below - threadsAtOnce);
            step = below > 1 ? firstThreadStep : step;
        }
        if (step == firstThreadStep && reader.size() >= budget / 4) {
            return true;
        }
    }
    return false;
}

bool History::letsChangesPass() const {
    return (step == firstThreadStep && after == 0) || step >= afterThreadSteps;
}

int History::percent() const {
    return int(99 * (threads - below) / std::max<RowId>(threads, 1));
}

} // namespace belfry::server
