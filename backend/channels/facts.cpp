#include "backend/channels/facts.h"
#include "backend/facts/fields.h"
#include "backend/facts/registry.h"
#include "backend/posts/placement.h"

namespace belfry {

namespace kinds {

using namespace fields;

const FactKind channel{
    .name = "channel",
    .table = "channels",
    .fields = ofEntity({{.name = "name",
                         .type = FactField::Name,
                         .role = FactField::Changing,
                         .stamp = "name_stamp",
                         .foldedName = "folded_name"},
                        settable("description", FactField::Text, "description_stamp"),
                        settable("archived", FactField::Flag, "archived_stamp"),
                        settable("staff_only", FactField::Flag, "staff_only_stamp"),
                        settable("for_newcomers", FactField::Flag, "for_newcomers_stamp"),
                        growing("private", FactField::Flag)}),
    .scope = {.channel = "%1.id * %1.private"},
    .windowKey = "name",
    .showsEverywhere = true,
    .hasProvisionalId = true,
    .afterWrite = [](Transaction& tx, const FactWrite& write) { updateScopesIn(tx, write.row); },
};

/// A renamed channel still answers to these.
const FactKind formerName{
    .name = "former_name",
    .table = "former_names",
    .fields = {{.name = "name", .type = FactField::Name, .role = FactField::Key, .foldedName = "folded_name"},
               reference("channel", "channel")},
    .hasProvisionalId = true,
};

/// Whether anyone may read a channel on the web. It has no effect on one that is private.
const FactKind publication{
    .name = "publication",
    .table = "publications",
    .fields = {reference("channel", "channel", FactField::Key), settable("published", FactField::Flag)},
    .showsIn = {"channel"},
    .since = 13,
};

const FactKind channelWatch{
    .name = "channel_watch",
    .table = "channel_watches",
    .fields = ofRelation("channel"),
    .audience = {"member"},
    .owner = "member",
    .showsIn = {"target"},
};

/// Its position is when they were added.
const FactKind channelMembership{
    .name = "channel_membership",
    .table = "channel_memberships",
    .fields = ofRelation("channel", {growing("is_maker", FactField::Flag), optionalGrowing("confirmed")}),
    .owner = "member",
    .counters = {{"target", "members"}},
    .showsEverywhere = true,
    .since = 10,
};

} // namespace kinds

namespace channels {

void declareFacts(FactRegistry& registry) {
    registry.add({kinds::channel, kinds::formerName, kinds::publication, kinds::channelWatch,
                  kinds::channelMembership});
}

} // namespace channels

} // namespace belfry
