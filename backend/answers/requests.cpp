#include "backend/answers/answers.h"
#include "backend/requests/registry.h"

namespace belfry::answers {

void declareRequests(RequestRegistry& registry) {
    registry.addCommands<SetAnswer>();
}

} // namespace belfry::answers
