#include "app/desktop/picture_provider.h"

#include "backend/files/contents.h"
#include "models/files/pictures.h"

#include <QPainter>

namespace belfry {
namespace {

/// Each may hold a whole decoded picture.
constexpr int mostDecodingAtOnce = 2;
constexpr qint64 mostPixelsInAvatar = 4'000'000;
/// Any graphics card takes a texture of this size.
constexpr QSize largestShown(4096, 4096);

/// The software renderer can clip to nothing but a rectangle.
QImage withRoundCorners(const QImage& image, double radius) {
    QImage rounded(image.size(), QImage::Format_ARGB32_Premultiplied);
    rounded.fill(Qt::transparent);
    QPainter painter(&rounded);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(image);
    painter.drawRoundedRect(rounded.rect(), radius, radius);
    return rounded;
}

QImage pictureFor(const QStringList& id, const QSize& requested) {
    Database db(QString::fromUtf8(QByteArray::fromHex(id.value(0).toLatin1())));
    const QByteArray bytes = files::read(db, id.value(1));
    pictures::Decoding decoding;
    if (const QString size = id.value(2); size == "avatar") {
        decoding.mostPixels = mostPixelsInAvatar;
    } else {
        decoding.claimed = {size.section('x', 0, 0).toInt(), size.section('x', 1).toInt()};
    }
    const QSize room = requested.boundedTo(largestShown).expandedTo({1, 1});
    if (id.value(3) == "whole") {
        decoding.enough = decoding.claimed.scaled(room, Qt::KeepAspectRatio);
        return pictures::decode(bytes, decoding);
    }
    decoding.enough = room;
    return withRoundCorners(pictures::cropped(pictures::decode(bytes, decoding), room),
                            id.value(3).toDouble() * room.width());
}

class PictureResponse : public QQuickImageResponse {
public:
    void load(const QString& id, const QSize& size) {
        if (!m_isCancelled) {
            failureOf([&] { m_image = pictureFor(id.split('/'), size); });
        }
        emit finished();
    }

    QQuickTextureFactory* textureFactory() const override {
        return QQuickTextureFactory::textureFactoryForImage(m_image);
    }
    void cancel() override { m_isCancelled = true; }

private:
    QImage m_image;
    std::atomic<bool> m_isCancelled = false;
};

} // namespace

PictureProvider::PictureProvider() {
    m_pool.setMaxThreadCount(mostDecodingAtOnce);
}

QQuickImageResponse* PictureProvider::requestImageResponse(const QString& id, const QSize& requestedSize) {
    auto* response = new PictureResponse; // the engine deletes it once it has finished
    m_pool.start([=] { response->load(id, requestedSize); });
    return response;
}

} // namespace belfry
