#include "backend/scheduling/facts.h"

#include "backend/facts/fields.h"
#include "backend/facts/registry.h"
#include "backend/files/attachment.h"

namespace belfry {

namespace kinds {

using namespace fields;

/// Its `uuid` is the one that the post will have. `message` and `reason` say why it could not be posted.
const FactKind scheduledPost{
    .name = "scheduled_post",
    .table = "scheduled_posts",
    .fields = ofEntity({reference("author", "member"),
                        settable("due", FactField::Number),
                        {.name = "message",
                         .type = FactField::Text,
                         .role = FactField::Changing,
                         .stamp = "stamp",
                         .example = "The channel is archived."},
                        settable("reason", FactField::Text),
                        settable("title", FactField::Text, "text_stamp"),
                        settable("body", FactField::Text, "text_stamp"),
                        files::factField("text_stamp"),
                        settable("details", FactField::Text, "text_stamp")}),
    .audience = {"author"},
    .owner = "author",
    .erases = {"title", "body", "files", "details", "message", "reason"},
    .windowKey = "uuid",
    .since = 12,
};

} // namespace kinds

namespace scheduling {

void declareFacts(FactRegistry& registry) {
    registry.add({kinds::scheduledPost});
}

} // namespace scheduling

} // namespace belfry
