#include "backend/files/metadata.h"

#include "backend/files/gif.h"

#include <QList>
#include <QtEndian>

#include <zlib.h>

namespace belfry::files {
namespace {

constexpr QByteArrayView exifLabel("Exif\0\0", 6);
constexpr qsizetype pngHead = 8;
constexpr qsizetype webpHead = 12;

/// Zero past the end.
template <typename T>
qsizetype numberAt(const QByteArray& bytes, qsizetype at, bool isBigEndian = true) {
    if (at < 0 || at + qsizetype(sizeof(T)) > bytes.size()) {
        return 0;
    }
    return isBigEndian ? qFromBigEndian<T>(bytes.constData() + at)
                       : qFromLittleEndian<T>(bytes.constData() + at);
}

template <typename T>
QByteArray bytesOf(T number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

/// A segment of a JPEG, or a chunk of a PNG or WebP.
struct Part {
    QByteArray kind;
    QByteArray content;
    QByteArray whole;
};
/// Empty if the file is cut short.
using Parts = QList<Part>;

Parts partsOfJpeg(const QByteArray& jpeg) {
    const auto byteAt = [&](qsizetype at) { return numberAt<quint8>(jpeg, at); };
    const auto isMarkerAt = [&](qsizetype at) { // a stuffed zero, a fill byte or a restart begins no segment
        const qsizetype code = byteAt(at + 1);
        return byteAt(at) == 0xff && code != 0 && code != 0xff && (code < 0xd0 || code > 0xd7);
    };
    Parts parts;
    for (qsizetype at = 2; at + 1 < jpeg.size();) {
        if (!isMarkerAt(at)) {
            ++at;
            continue;
        }
        const QByteArray kind = jpeg.mid(at + 1, 1);
        if (kind == "\xd9") { // phones put previews and videos after the end
            return parts << Part{kind, {}, jpeg.mid(at, 2)};
        }
        const qsizetype length = numberAt<quint16>(jpeg, at + 2);
        qsizetype end = at + 2 + length;
        while (kind == "\xda" && end < jpeg.size() && !isMarkerAt(end)) {
            ++end;
        }
        parts << Part{kind, jpeg.mid(at + 4, length - 2), jpeg.mid(at, end - at)};
        at = end;
    }
    return {};
}

Parts partsOfPng(const QByteArray& png) {
    Parts parts;
    for (qsizetype at = pngHead; at + 12 <= png.size(); at += parts.last().whole.size()) {
        const qsizetype length = numberAt<quint32>(png, at);
        parts << Part{png.mid(at + 4, 4), png.mid(at + 8, length), png.mid(at, length + 12)};
        if (parts.last().kind == "IEND") {
            return parts;
        }
    }
    return {};
}

Parts partsOfWebp(const QByteArray& webp) {
    const qsizetype end = 8 + numberAt<quint32>(webp, 4, false);
    Parts parts;
    for (qsizetype at = webpHead; at + 8 <= end && end <= webp.size(); at += parts.last().whole.size()) {
        const qsizetype length = numberAt<quint32>(webp, at + 4, false);
        parts << Part{webp.mid(at, 4), webp.mid(at + 8, length), webp.mid(at, 8 + length + length % 2)};
    }
    return parts;
}

Parts partsOf(const QByteArray& picture) {
    const QByteArray format = pictureFormatOf(picture);
    if (format == "jpeg") {
        return partsOfJpeg(picture);
    }
    return format == "png" ? partsOfPng(picture) : (format == "webp" ? partsOfWebp(picture) : Parts());
}

bool isExif(const Part& part) {
    return part.kind == "eXIf" || part.kind == "EXIF" ||
           (part.kind == "\xe1" && part.content.startsWith(exifLabel));
}

bool isNeededToDraw(const Part& part) {
    if (part.kind.size() > 1) {
        return QByteArrayList{"IHDR", "PLTE", "IDAT", "IEND", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP", "cICP",
                              "acTL", "fcTL", "fdAT", "VP8 ", "VP8L", "VP8X", "ALPH", "ANIM", "ANMF", "ICCP"}
            .contains(part.kind);
    }
    const auto code = quint8(part.kind.front());
    return code < 0xe0 || (code == 0xe2 && part.content.startsWith("ICC_PROFILE")) ||
           (code == 0xee && part.content.startsWith("Adobe"));
}

/// Empty unless the part is the one that gives the picture's size.
QSize sizeIn(const Part& part) {
    const QByteArray& head = part.content;
    const auto size = [](qsizetype width, qsizetype height) { return QSize(int(width), int(height)); };
    const auto little = [&](qsizetype at) { return numberAt<quint32>(head + '\0', at, false); };
    if (part.kind == "IHDR") {
        return size(numberAt<quint32>(head, 0), numberAt<quint32>(head, 4));
    }
    if (part.kind == "VP8X") {
        return size((little(4) & 0xffffff) + 1, (little(7) & 0xffffff) + 1);
    }
    if (part.kind == "VP8L") {
        return size((little(1) & 0x3fff) + 1, (little(1) >> 14 & 0x3fff) + 1);
    }
    if (part.kind == "VP8 ") {
        return size(little(6) & 0x3fff, little(6) >> 16 & 0x3fff);
    }
    const bool startsFrame = QByteArrayList{"\xc0", "\xc1", "\xc2"}.contains(part.kind);
    return startsFrame ? size(numberAt<quint16>(head, 3), numberAt<quint16>(head, 1)) : QSize();
}

quint32 crcOf(const QByteArray& bytes) {
    return quint32(crc32(0, reinterpret_cast<const Bytef*>(bytes.constData()), uInt(bytes.size())));
}

/// In place of `exif`, one that says nothing else.
QByteArray orientationPart(const Part& exif, int orientation) {
    QByteArray tiff = QByteArray::fromHex("4d4d002a 00000008 0001 0112 0003 00000001 00000000 00000000");
    tiff[19] = char(orientation);
    const auto size = quint32(tiff.size());
    if (exif.kind == "eXIf") {
        return bytesOf(qToBigEndian(size)) + exif.kind + tiff +
               bytesOf(qToBigEndian(crcOf(exif.kind + tiff)));
    }
    if (exif.kind == "EXIF") {
        return exif.kind + bytesOf(qToLittleEndian(size)) + tiff;
    }
    return "\xff\xe1" + bytesOf(qToBigEndian(quint16(2 + exifLabel.size() + size))) +
           exifLabel.toByteArray() + tiff;
}

} // namespace

QByteArray pictureFormatOf(const QByteArray& bytes) {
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

int orientationOf(const QByteArray& picture) {
    constexpr qsizetype orientationTag = 0x112;
    constexpr qsizetype entrySize = 12;
    const Parts parts = partsOf(picture);
    const auto exif = std::ranges::find_if(parts, isExif);
    if (exif == parts.end()) {
        return 1;
    }
    const QByteArray tiff = exif->content.mid(exif->content.startsWith(exifLabel) ? exifLabel.size() : 0);
    const bool isBigEndian = tiff.startsWith("MM");
    const qsizetype directory = numberAt<quint32>(tiff, 4, isBigEndian);
    for (qsizetype index = 0; index < numberAt<quint16>(tiff, directory, isBigEndian); ++index) {
        const qsizetype entry = directory + 2 + index * entrySize;
        if (numberAt<quint16>(tiff, entry, isBigEndian) == orientationTag) {
            const qsizetype value = numberAt<quint16>(tiff, entry + 8, isBigEndian);
            return value >= 1 && value <= 8 ? int(value) : 1;
        }
    }
    return 1;
}

QSize uprightSizeOf(const QByteArray& picture) {
    if (pictureFormatOf(picture) == "gif") {
        return {int(numberAt<quint16>(picture, 6, false)), int(numberAt<quint16>(picture, 8, false))};
    }
    for (const Part& part : partsOf(picture)) {
        if (const QSize size = sizeIn(part); !size.isEmpty()) {
            return orientationOf(picture) >= 5 ? size.transposed() : size;
        }
    }
    return {};
}

std::optional<QByteArray> withoutMetadata(const QByteArray& bytes) {
    const QByteArray format = pictureFormatOf(bytes);
    if (format.isEmpty() || format == "gif") {
        return format.isEmpty() ? bytes : framesOfGif(bytes);
    }
    const Parts parts = partsOf(bytes);
    if (parts.isEmpty()) {
        return {};
    }
    const int orientation = orientationOf(bytes);
    QByteArray kept = bytes.left(format == "jpeg" ? 2 : (format == "png" ? pngHead : webpHead));
    for (const Part& part : parts) {
        if (isNeededToDraw(part)) {
            kept += part.whole;
        } else if (isExif(part) && orientation != 1) {
            kept += orientationPart(part, orientation);
        }
    }
    if (format == "webp") {
        kept.replace(4, 4, bytesOf(qToLittleEndian(quint32(kept.size() - 8))));
    }
    if (constexpr qsizetype flags = webpHead + 8;
        format == "webp" && parts.first().kind == "VP8X" && kept.size() > flags) {
        constexpr char hasXmp = 0x04;
        constexpr char hasExif = 0x08;
        kept[flags] = char(kept[flags] & ~(orientation == 1 ? hasXmp | hasExif : hasXmp));
    }
    return kept;
}

bool mayKeepLocation(const QByteArray& start) {
    // ISO's container, QuickTime and JPEG XL name their first box. Then come TIFF and its raw kin, and
    // Matroska.
    return QByteArrayList{"ftyp", "moov", "mdat", "wide", "JXL "}.contains(start.mid(4, 4)) ||
           QByteArrayList{"49492a00", "4d4d002a", "49492b00", "4d4d002b",
                          "4949524f", "49495500", "46554a49", "1a45dfa3"}
               .contains(start.left(4).toHex()) ||
           (start.startsWith("RIFF") && start.mid(8, 4) == "AVI ");
}

} // namespace belfry::files
