#include "app/desktop/foreground.h"

#include <qt_windows.h>

namespace belfry {

void yieldForeground() {
    AllowSetForegroundWindow(ASFW_ANY);
}

} // namespace belfry
