#include "app/desktop/system_scheme.h"

#include <QGuiApplication>
#include <QPalette>

namespace belfry {

void SystemScheme::tell(std::optional<bool> dark) {
    if (dark) {
        qApp->removeEventFilter(this);
        emit told(*dark);
    } else {
        qApp->installEventFilter(this);
        const QPalette palette = QGuiApplication::palette();
        emit told(palette.window().color().lightness() < palette.windowText().color().lightness());
    }
}

/// Qt 6.4 has no signal for a new palette, but tells a filter on the application.
bool SystemScheme::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ApplicationPaletteChange && watched == qApp) {
        tell({});
    }
    return false;
}

} // namespace belfry
