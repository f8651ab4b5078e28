#include "backend/events/facts.h"

#include "backend/facts/fields.h"
#include "backend/facts/registry.h"

namespace belfry {

namespace kinds {

using namespace fields;

const FactKind event{
    .name = "event",
    .table = "events",
    .fields = {reference("post", "post", FactField::Key), growing("deleted", FactField::Flag),
               settable("starts", FactField::Number), optionalSettable("ends"),
               settable("place", FactField::Text), growing("revision", FactField::Number)},
    .parents = {"post"},
    .goesWithText = true,
    .erases = {"place"},
    .counters = {{"post", "events"}},
    .since = 12,
};

const FactKind rsvp{
    .name = "rsvp",
    .table = "rsvps",
    .fields = ofRelation("post", {settable("answer", FactField::Text)}),
    .owner = "member",
    .parents = {"target"},
    .goesWithText = true,
    .erases = {"answer"},
    .since = 12,
};

} // namespace kinds

namespace events {

void declareFacts(FactRegistry& registry) {
    registry.add({kinds::event, kinds::rsvp});
}

} // namespace events

} // namespace belfry
