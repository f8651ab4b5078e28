#include "backend/feeds/facts.h"

#include "backend/facts/fields.h"
#include "backend/facts/registry.h"

namespace belfry {

namespace kinds {

using namespace fields;

/// `message` and `reason` say why its last fetch failed.
const FactKind feed{
    .name = "feed",
    .table = "feeds",
    .fields = ofEntity({reference("channel", "channel"), settable("title", FactField::Text, "text_stamp"),
                        settable("message", FactField::Text, "text_stamp"),
                        settable("reason", FactField::Text, "text_stamp")}),
    .erases = {"title", "message", "reason"},
    .showsEverywhere = true,
    .since = 14,
};

/// Only the admin who gave it receives it, since it may hold a password or a token.
const FactKind feedAddress{
    .name = "feed_address",
    .table = "feed_addresses",
    .fields = {reference("feed", "feed", FactField::Key), reference("member", "member"),
               growing("deleted", FactField::Flag), settable("url", FactField::Text)},
    .audience = {"member"},
    .parents = {"feed"},
    .erases = {"url"},
    .showsEverywhere = true,
    .since = 14,
};

} // namespace kinds

namespace feeds {

void declareFacts(FactRegistry& registry) {
    registry.add({kinds::feed, kinds::feedAddress});
}

} // namespace feeds

} // namespace belfry
