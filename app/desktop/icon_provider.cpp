#include "app/desktop/icon_provider.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace belfry {

QImage renderIcon(const QString& name, const QColor& colour, const QSize& size) {
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QFile::ReadOnly)) {
        return {};
    }
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
    return image;
}

QImage IconProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    *size = requestedSize.expandedTo({1, 1});
    return renderIcon(id.section('/', 0, 0), QColor('#' + id.section('/', 1)), *size);
}

} // namespace belfry
