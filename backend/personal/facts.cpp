#include "backend/personal/facts.h"
#include "backend/facts/fields.h"
#include "backend/facts/registry.h"

namespace belfry {

namespace kinds {

using namespace fields;

const FactKind mutedWords{
    .name = "muted_words",
    .table = "muted_words",
    .fields = {reference("member", "member", FactField::Key), settable("words", FactField::Text)},
    .audience = {"member"},
    .owner = "member",
    .erases = {"words"},
    .showsEverywhere = true,
};

const FactKind postMute{
    .name = "post_mute",
    .table = "post_mutes",
    .fields = ofRelation("post"),
    .audience = {"member"},
    .owner = "member",
    .parents = {"target"},
};

const FactKind bookmark{
    .name = "bookmark",
    .table = "bookmarks",
    .fields = ofRelation("post"),
    .audience = {"member"},
    .owner = "member",
    .parents = {"target"},
};

const FactKind reminder{
    .name = "reminder",
    .table = "reminders",
    .fields = ofRelation("post", {settable("due", FactField::Number)}),
    .audience = {"member"},
    .owner = "member",
    .parents = {"target"},
};

const FactKind readMark{
    .name = "read_mark",
    .table = "read_marks",
    .fields = {reference("post", "post", FactField::Key), reference("member", "member", FactField::Key),
               growing("seen", FactField::Number)},
    .audience = {"member"},
    .owner = "member",
    .parents = {"post"},
};

const FactKind channelMark{
    .name = "channel_mark",
    .table = "channel_marks",
    .fields = {reference("channel", "channel", FactField::Key), reference("member", "member", FactField::Key),
               growing("seen", FactField::Number)},
    .audience = {"member"},
    .owner = "member",
    .showsIn = {"channel"},
    .since = 12,
};

} // namespace kinds

namespace personal {

void declareFacts(FactRegistry& registry) {
    registry.add({kinds::mutedWords, kinds::postMute, kinds::bookmark, kinds::reminder, kinds::readMark,
                  kinds::channelMark});
    // A channel shows how many of its threads are unread.
    for (const auto& [table, post] :
         {std::pair{"replies", "post"}, {"read_marks", "post"}, {"post_mutes", "target"}}) {
        registry.changeQueries
            << QString(
                   "SELECT c.name FROM %1 f JOIN posts p ON p.id = f.%2 JOIN channels c ON c.id = p.channel WHERE f.seq > ?")
                   .arg(table, post);
    }
}

} // namespace personal

} // namespace belfry
