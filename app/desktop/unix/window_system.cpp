#include "app/desktop/window_system.h"

namespace belfry {

void yieldForeground() {}

void chooseRenderer() {}

} // namespace belfry
