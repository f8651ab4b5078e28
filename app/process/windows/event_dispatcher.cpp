#include "app/process/event_dispatcher.h"

namespace belfry {

/// Qt's dispatcher for Windows is told of each ready socket, and goes through no others.
void prepareForManySockets() {}

} // namespace belfry
