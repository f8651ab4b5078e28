#include "app/desktop/window_system.h"

#include <QQuickWindow>

#include <qt_windows.h>

namespace belfry {

void yieldForeground() {
    AllowSetForegroundWindow(ASFW_ANY);
}

/// Wine offers Direct3D, but cannot compile Qt's shaders.
void chooseRenderer() {
    if (GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
}

} // namespace belfry
