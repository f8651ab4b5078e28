#include "models/files/pictures.h"

#include "backend/store/failure.h"
#include "models/files/gif.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>

#include <cmath>

namespace belfry::pictures {
namespace {

constexpr int mostMebibytesDecoded = 256;
/// A little more than most phones take.
constexpr double mostPixelsSent = 13'000'000;
constexpr int lossyQuality = 88;
constexpr QSize avatarSize(256, 256);

Failure unreadable() {
    return {Error::Invalid, Failure::tr("This picture is damaged, or of a kind that cannot be shown.")};
}

QSize shrunk(const QSize& size, double factor) {
    return factor < 1 ? (size * factor).expandedTo({1, 1}) : size;
}

QByteArray encoded(QImage image, const QByteArray& format) {
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    if (image.colorSpace().isValid()) {
        image.convertToColorSpace(QColorSpace::SRgb);
    }
    // A new image over the same pixels has none of the old one's texts, nor its colour profile.
    const QImage bare(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format());
    QBuffer buffer;
    if (!bare.save(&buffer, format, format == "png" ? -1 : lossyQuality)) {
        throw unreadable();
    }
    return buffer.data();
}

Prepared rewritten(const QString& name, const QImage& image, const QByteArray& format) {
    const QSize size = shrunk(image.size(), std::sqrt(mostPixelsSent / image.width() / image.height()));
    return {{.name = files::safeName(name), .width = size.width(), .height = size.height()},
            encoded(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), format)};
}

} // namespace

QByteArray formatOf(const QByteArray& bytes) {
    if (bytes.startsWith("\xff\xd8\xff")) {
        return "jpeg";
    }
    if (bytes.startsWith("\x89PNG\r\n")) {
        return "png";
    }
    if (bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a")) {
        return "gif";
    }
    return bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP" ? "webp" : "";
}

QImage decode(const QByteArray& bytes, const Decoding& decoding) {
    [[maybe_unused]] static const bool isLimited =
        (QImageReader::setAllocationLimit(mostMebibytesDecoded), true);
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, formatOf(bytes));
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize stored = formatOf(bytes).isEmpty() ? QSize() : reader.size();
    if (stored.isEmpty()) {
        throw unreadable();
    }
    if (qint64{stored.width()} * stored.height() > decoding.mostPixels) {
        throw Failure(
            Error::TooLarge,
            Failure::tr("A picture is at most %1 megapixels.").arg(decoding.mostPixels / 1'000'000));
    }
    const QSize upright = reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)
                              ? stored.transposed()
                              : stored;
    if (decoding.claimed.isValid() && decoding.claimed != upright) {
        throw unreadable();
    }
    if (decoding.enough.isValid()) {
        reader.setScaledSize(shrunk(stored, std::max(double(decoding.enough.width()) / upright.width(),
                                                     double(decoding.enough.height()) / upright.height())));
    }
    QImage image = reader.read();
    if (image.isNull()) {
        throw unreadable();
    }
    return image;
}

QImage cropped(const QImage& image, const QSize& size) {
    const QSize part = size.scaled(image.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    return image
        .copy((image.width() - part.width()) / 2, (image.height() - part.height()) / 2, part.width(),
              part.height())
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Prepared prepareAttachment(const QString& name, const QByteArray& bytes) {
    const QByteArray format = formatOf(bytes);
    if (format.isEmpty()) {
        return {{.name = files::safeName(name)}, bytes};
    }
    const QImage image = decode(bytes);
    if (format != "gif") {
        return rewritten(name, image, format);
    }
    const std::optional<QByteArray> frames = framesOfGif(bytes);
    if (!frames) {
        throw unreadable();
    }
    return {{.name = files::safeName(name), .width = image.width(), .height = image.height()}, *frames};
}

Prepared prepareAttachment(const QString& name, const QImage& image) {
    if (image.isNull()) {
        throw unreadable();
    }
    return rewritten(name, image, "png");
}

QByteArray prepareAvatar(const QByteArray& bytes) {
    const QImage image = cropped(decode(bytes, {.enough = avatarSize}), avatarSize);
    return encoded(image, image.hasAlphaChannel() ? "png" : "jpeg");
}

} // namespace belfry::pictures
