#include "app/desktop/foreground.h"

namespace belfry {

void yieldForeground() {}

} // namespace belfry
