#include "backend/memberships/memberships.h"
#include "backend/requests/registry.h"

namespace belfry::memberships {

void declareRequests(RequestRegistry& registry) {
    registry.addCommands<SetMembership, ConfirmMembers>();
}

} // namespace belfry::memberships
