#pragma once

#include <QQuickImageProvider>

namespace belfry {

/// Draws one of resources/icons in one colour.
QImage renderIcon(const QString& name, const QColor& colour, const QSize& size);

/// Serves `image://icon/NAME/RRGGBB`.
class IconProvider : public QQuickImageProvider {
public:
    IconProvider() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

} // namespace belfry
