#include "backend/members/facts.h"
#include "backend/core/ids.h"
#include "backend/facts/fields.h"
#include "backend/facts/registry.h"
#include "backend/files/attachment.h"
#include "backend/timeline/receive_queue.h"

namespace belfry {

namespace {

void requireOwnCommunity(Transaction& tx, const QJsonObject& fact) {
    if (tx.isReplica() &&
        !tx.db.exists("SELECT 1 FROM community WHERE uuid = ?", {canonicalId(fact["uuid"].toString())})) {
        throw Failure(Error::Invalid, "The server sent a fact of another community.");
    }
}

/// The community says how many followers make a star, and so what each receive queue holds.
void afterCommunityWrite(Transaction& tx, const FactWrite& /*write*/) {
    timeline::dropAllReceiveQueues(tx);
}

void requireValidAvatar(Transaction& /*tx*/, const QJsonObject& fact) {
    if (!fact["avatar"].toString().isEmpty()) {
        files::checkedHash(fact["avatar"].toString());
    }
}

/// The handle stays, for the conversations that others keep.
void deleteProfile(Transaction& tx, RowId member) {
    tx.update("members", "name = handle, bio = '', avatar = ''", "id = ?", {member});
}

void requireTwoMembers(Transaction& /*tx*/, const QJsonObject& fact) {
    if (canonicalId(fact["member"].toString()) == canonicalId(fact["target"].toString())) {
        throw Failure(Error::Invalid, "A member is said to follow themselves.");
    }
}

void afterFollowWrite(Transaction& tx, const FactWrite& write) {
    if (write.wasLive != write.isLive) {
        RowId follower = 0;
        RowId followed = 0;
        tx.db.each("SELECT member, target FROM member_follows WHERE id = ?", {write.row},
                   [&](Row& row) { row.into(follower, followed); });
        timeline::followChanged(tx, follower, followed, write.isLive);
    }
}

} // namespace

namespace kinds {

using namespace fields;

const FactKind community{
    .name = "community",
    .table = "community",
    .fields = {settable("uuid", FactField::Id), settable("name", FactField::Text),
               settable("star_followers", FactField::Number, "stars_stamp"),
               settable("is_sample", FactField::Flag), optionalGrowing("restored")},
    .showsEverywhere = true,
    .isMadeByServer = true,
    .validate = requireOwnCommunity,
    .afterWrite = afterCommunityWrite,
};

const FactKind member{
    .name = "member",
    .table = "members",
    .fields = ofEntity({{.name = "handle", .type = FactField::Name, .foldedName = "folded_handle"},
                        settable("name", FactField::Text, "name_stamp"),
                        settable("bio", FactField::Text, "bio_stamp"),
                        {.name = "role",
                         .type = FactField::Text,
                         .role = FactField::Changing,
                         .stamp = "role_stamp",
                         .example = "member"},
                        {"imported", FactField::Flag},
                        {"source", FactField::Text},
                        settable("avatar", FactField::Text, "avatar_stamp"),
                        settable("suspended", FactField::Flag, "suspended_stamp"),
                        growing("departed", FactField::Flag),
                        settable("removed", FactField::Flag, "removed_stamp")}),
    .owner = "id",
    .windowKey = "handle",
    .showsEverywhere = true,
    .extraStamps = {"password_stamp", "devices_stamp"},
    .isMadeByServer = true,
    .validate = requireValidAvatar,
    .deleteOwnedBy = deleteProfile,
};

const FactKind block{
    .name = "block",
    .table = "blocks",
    .fields = ofRelation("member"),
    .audience = {"member"},
    .owner = "member",
    .showsEverywhere = true,
};

const FactKind memberFollow{
    .name = "member_follow",
    .table = "member_follows",
    .fields = ofRelation("member"),
    .owner = "member",
    .goesWithMember = "target = ?",
    .counters = {{"member", "following"}, {"target", "followers"}},
    .arrivesLast = true,
    .validate = requireTwoMembers,
    .afterWrite = afterFollowWrite,
    .afterInsertingFrom = [](Transaction& tx, RowId /*first*/) { timeline::dropAllReceiveQueues(tx); },
};

const FactKind channelFollow{
    .name = "channel_follow",
    .table = "channel_follows",
    .fields = ofRelation("channel"),
    .owner = "member",
    .counters = {{"target", "followers"}},
    .arrivesLast = true,
};

const FactKind postFollow{
    .name = "post_follow",
    .table = "post_follows",
    .fields = ofRelation("post"),
    .audience = {"member"},
    .owner = "member",
    .parents = {"target"},
};

} // namespace kinds

namespace members {

void declareFacts(FactRegistry& registry) {
    registry.add({kinds::community, kinds::member, kinds::block, kinds::memberFollow, kinds::channelFollow,
                  kinds::postFollow});
}

} // namespace members

} // namespace belfry
