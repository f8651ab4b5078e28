#include "backend/polls/facts.h"

#include "backend/core/field_reader.h"
#include "backend/facts/cascade.h"
#include "backend/facts/fields.h"
#include "backend/facts/registry.h"
#include "backend/polls/polls.h"
#include "backend/polls/tally.h"

namespace belfry {

namespace {

template <typename List>
FactField listOf(const char* name, const char* stamp) {
    return {.name = name,
            .type = FactField::List,
            .role = FactField::Changing,
            .stamp = stamp,
            .normalized = [](const QJsonArray& list) {
                if (FieldReader::as<List>("list", list).size() > mostPollOptions) {
                    throw Failure(Error::Invalid, "A poll has too many options.");
                }
                return list;
            }};
}

template <const FactKind& kind>
void deleteVotesOf(Transaction& tx, RowId member) {
    for (const RowId post : tx.db.column<RowId>(
             QString("SELECT target FROM %1 WHERE member = ? AND deleted = 0").arg(kind.table), {member})) {
        polls::setVote(tx, {kind, member, post}, {});
    }
    deleteFacts(tx, kind, {"member = ?", {member}});
}

template <const FactKind& kind>
FactKind voteKind(const char* name, const char* table, const std::vector<const char*>& audience) {
    return {
        .name = name,
        .table = table,
        .fields = fields::ofRelation("post", {listOf<QList<int>>("choices", "stamp")}),
        .audience = audience,
        .owner = "member",
        .parents = {"target"},
        .goesWithText = true,
        .erases = {"choices"},
        .since = 12,
        .deleteOwnedBy = deleteVotesOf<kind>,
    };
}

} // namespace

namespace kinds {

using namespace fields;

const FactKind poll{
    .name = "poll",
    .table = "polls",
    .fields = {reference("post", "post", FactField::Key),
               growing("deleted", FactField::Flag),
               listOf<QStringList>("options", "stamp"),
               {"multiple", FactField::Flag},
               {"anonymous", FactField::Flag},
               optionalSettable("closes", "closes_stamp"),
               listOf<QList<int>>("votes", "tally_stamp"),
               settable("voters", FactField::Number, "tally_stamp")},
    .parents = {"post"},
    .goesWithText = true,
    .erases = {"options", "votes"},
    .counters = {{"post", "polls"}},
    .since = 12,
};

const FactKind pollVote = voteKind<pollVote>("poll_vote", "poll_votes", {});
const FactKind anonymousVote = voteKind<anonymousVote>("anonymous_vote", "anonymous_votes", {"member"});

} // namespace kinds

namespace polls {

void declareFacts(FactRegistry& registry) {
    registry.add({kinds::poll, kinds::pollVote, kinds::anonymousVote});
    registry.derived.push_back({.drift = driftedTallies, .rebuild = repairTallies});
}

} // namespace polls

} // namespace belfry
