#include "backend/answers/facts.h"

#include "backend/facts/fields.h"
#include "backend/facts/registry.h"

namespace belfry {

const FactKind kinds::acceptedAnswer{
    .name = "accepted_answer",
    .table = "accepted_answers",
    .fields = fields::revivable({fields::reference("post", "post", FactField::Key),
                                 {.name = "reply",
                                  .type = FactField::Reference,
                                  .role = FactField::Changing,
                                  .target = "reply",
                                  .stamp = "stamp"}}),
    .parents = {"post", "reply"},
    .counters = {{"post", "accepted_answers"}},
    .since = 12,
};

namespace answers {

void declareFacts(FactRegistry& registry) {
    registry.add({kinds::acceptedAnswer});
}

} // namespace answers

} // namespace belfry
