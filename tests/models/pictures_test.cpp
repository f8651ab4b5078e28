#include "backend/store/failure.h"
#include "models/files/pictures.h"

#include <QBuffer>
#include <QPainter>
#include <QTest>

using namespace belfry;

namespace {

constexpr QSize upright(96, 64);
const QByteArray location = "51.4779N 0.0015W";

/// Red, green, blue and white, in reading order.
QImage quarters() {
    QImage image(upright, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.fillRect(0, 0, 48, 32, Qt::red);
    painter.fillRect(48, 0, 48, 32, Qt::green);
    painter.fillRect(0, 32, 48, 32, Qt::blue);
    return image;
}

QStringList cornersOf(const QImage& image) {
    QStringList colours;
    for (const QPoint corner : {QPoint(8, 8), QPoint(88, 8), QPoint(8, 56), QPoint(88, 56)}) {
        const QColor colour = image.pixelColor(corner);
        colours
            << QString("%1%2%3").arg(colour.red() / 128).arg(colour.green() / 128).arg(colour.blue() / 128);
    }
    return colours;
}

QByteArray saved(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

/// What a camera stores for an upright scene, by the Exif standard's table of where row 0 and column 0 lie.
QImage asTheSensorSawIt(int orientation) {
    const QImage scene = quarters();
    const bool isSideways = orientation >= 5;
    const bool startsRight = QList{2, 3, 6, 7}.contains(orientation);
    const bool startsAtBottom = QList{3, 4, 7, 8}.contains(orientation);
    const QImage mirrored = scene.mirrored(startsRight, startsAtBottom);
    return isSideways ? mirrored.transformed(QTransform(0, 1, 1, 0, 0, 0)) : mirrored;
}

QByteArray photo(int orientation) {
    QByteArray exif;
    QDataStream out(&exif, QIODevice::WriteOnly);
    const auto entry = [&](quint16 tag, quint16 type, quint32 count, quint32 value) {
        out << tag << type << count << value;
    };
    out << quint16{0x4d4d} << quint16{42} << quint32{8} << quint16{2};
    entry(0x0112, 3, 1, quint32(orientation) << 16);
    entry(0x8825, 4, 1, 38); // where the GPS directory is
    out << quint32{0} << quint16{1};
    entry(0x001c, 7, quint32(location.size()), 56);
    out << quint32{0};
    exif = QByteArray("Exif\0\0", 6) + exif + location;
    return saved(asTheSensorSawIt(orientation), "jpeg")
        .insert(2, QByteArray("\xff\xe1\0", 3) + char(exif.size() + 2) + exif);
}

QString refusalOf(const QByteArray& bytes, const pictures::Decoding& decoding = {}) {
    const auto failure = failureOf([&] { pictures::decode(bytes, decoding); });
    return failure ? errorName(failure->error) : "none";
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void aPhotoComesOutUprightWithNoMetadata_data() {
        QTest::addColumn<int>("orientation");
        for (int orientation = 1; orientation <= 8; ++orientation) {
            QTest::addRow("%d", orientation) << orientation;
        }
    }

    void aPhotoComesOutUprightWithNoMetadata() {
        QFETCH(int, orientation);
        const QByteArray taken = photo(orientation);
        QVERIFY(taken.contains(location));
        const pictures::Prepared sent = pictures::prepareAttachment("IMG_1.jpg", taken);
        QCOMPARE(QSize(sent.file.width, sent.file.height), upright);
        QCOMPARE(cornersOf(QImage::fromData(sent.bytes)), QStringList({"100", "010", "001", "111"}));
        for (const QByteArray& bytes : {sent.bytes, pictures::prepareAvatar(taken)}) {
            QVERIFY(!bytes.contains(location) && !bytes.contains("Exif"));
        }
    }

    void otherFormatsLoseTheirNotesToo() {
        QImage noted = quarters();
        noted.setText("Place", location);
        const QByteArray gif = QByteArray::fromHex("47494638396101000100800000000000ffffff") + "!\xfe\x10" +
                               location + QByteArray::fromHex("002c00000000010001000002024401003b");
        for (const QByteArray& bytes : {saved(noted, "png"), gif}) {
            QVERIFY(bytes.contains(location));
            const QByteArray sent = pictures::prepareAttachment("a", bytes).bytes;
            QVERIFY(!sent.contains(location));
            QCOMPARE(pictures::decode(sent).convertToFormat(QImage::Format_RGB32),
                     pictures::decode(bytes).convertToFormat(QImage::Format_RGB32));
        }
    }

    void whatIsNoPictureIsSentAsItIsAndNeverDecoded() {
        const QByteArray svg = R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>)";
        const pictures::Prepared sent = pictures::prepareAttachment("drawing.png", svg);
        QVERIFY(!sent.file.isPicture());
        QCOMPARE(sent.bytes, svg);
        QCOMPARE(refusalOf(svg), "invalid");
    }

    void picturesThatLieOrAreTooLargeAreRefused() {
        const QByteArray png = saved(quarters(), "png");
        QCOMPARE(refusalOf(png, {.claimed = upright}), "none");
        QCOMPARE(refusalOf(png, {.claimed = {10, 10}}), "invalid");
        QCOMPARE(refusalOf(png.first(png.size() / 2)), "invalid");
        QImage vast(8000, 8000, QImage::Format_Mono);
        vast.fill(0);
        QCOMPARE(refusalOf(saved(vast, "png")), "too_large");
    }
};

QTEST_GUILESS_MAIN(PicturesTest)
#include "pictures_test.moc"
