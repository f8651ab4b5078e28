#include "models/files/animated_picture.h"

#include "backend/files/contents.h"
#include "backend/files/metadata.h"
#include "models/core/in_background.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace belfry {

namespace {

constexpr qint64 mostAnimatedPixels = 4'000'000;
// Milliseconds. Browsers also take a very short delay for an unset one.
constexpr int shortestDelay = 20;
constexpr int usualDelay = 100;

} // namespace

class AnimatedPicture::Decoder {
public:
    struct Frame {
        QImage image; ///< Null if there is nothing to play.
        int delay = 0;
    };

    explicit Decoder(QByteArray bytes) : m_bytes(std::move(bytes)) {}

    Frame next() {
        QImage image = m_reader ? m_reader->read() : QImage();
        if (image.isNull() && rewind()) {
            image = m_reader->read();
        }
        const int delay = image.isNull() ? 0 : m_reader->nextImageDelay();
        return {image, delay < shortestDelay ? usualDelay : delay};
    }

private:
    bool rewind() {
        m_reader.reset();
        m_buffer = std::make_unique<QBuffer>(&m_bytes);
        m_buffer->moveToThread(nullptr); // the pool's thread may end first
        m_reader = std::make_unique<QImageReader>(m_buffer.get(), "gif");
        m_reader->setAutoDetectImageFormat(false);
        const QSize size = m_reader->size();
        return qint64{size.width()} * size.height() <= mostAnimatedPixels && m_reader->imageCount() > 1;
    }

    QByteArray m_bytes;
    std::unique_ptr<QBuffer> m_buffer;
    std::unique_ptr<QImageReader> m_reader;
};

AnimatedPicture::AnimatedPicture(QQuickItem* parent) : QQuickPaintedItem(parent) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &AnimatedPicture::advance);
    connect(this, &AnimatedPicture::playingChanged, this, &AnimatedPicture::advance);
    connect(this, &AnimatedPicture::sourceChanged, this, &AnimatedPicture::restart);
}

void AnimatedPicture::restart() {
    m_decoder.reset();
    m_frame = {};
    m_frames = 0;
    m_isDrawn = true;
    emit framesChanged();
    if (!m_session || m_hash.isEmpty()) {
        return;
    }
    m_session->client().read(
        this, [hash = m_hash](Reader& reader) { return files::read(reader.db, hash); },
        [this, hash = m_hash](const Result<QByteArray>& bytes) {
            if (bytes && hash == m_hash && files::pictureFormatOf(*bytes) == "gif") {
                m_decoder = std::make_shared<Decoder>(*bytes);
                advance();
            }
        });
}

void AnimatedPicture::advance() {
    if (!m_decoder || !m_playing || !m_isDrawn || m_delay.isActive() || std::exchange(m_isDecoding, true)) {
        return;
    }
    static QThreadPool* const pool = newSerialPool();
    inBackground(
        *pool, this, [decoder = m_decoder] { return decoder->next(); },
        [this, decoder = m_decoder](const Decoder::Frame& frame) {
            m_isDecoding = false;
            if (decoder != m_decoder) {
                advance();
            } else if (frame.image.isNull()) {
                m_decoder.reset();
            } else {
                m_frame = frame.image;
                m_isDrawn = false;
                m_delay.start(frame.delay);
                ++m_frames;
                emit framesChanged();
                update();
            }
        });
}

void AnimatedPicture::paint(QPainter* painter) {
    if (m_frame.isNull()) {
        return;
    }
    // The middle of it, as for a still picture.
    const double scale = std::max(width() / m_frame.width(), height() / m_frame.height());
    QBrush brush(m_frame);
    brush.setTransform(QTransform::fromTranslate((width() - scale * m_frame.width()) / 2,
                                                 (height() - scale * m_frame.height()) / 2)
                           .scale(scale, scale));
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter->setPen(Qt::NoPen);
    painter->setBrush(brush);
    painter->drawRoundedRect(boundingRect(), m_radius, m_radius);
    m_isDrawn = true;
    QMetaObject::invokeMethod(this, &AnimatedPicture::advance, Qt::QueuedConnection);
}

} // namespace belfry
