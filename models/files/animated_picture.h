#pragma once

#include "models/session/session.h"

#include <QImage>
#include <QQuickPaintedItem>

namespace belfry {

/// Plays a GIF that is on this computer. Frames are decoded one at a time on another thread, and the next is
/// asked for only once the last has been drawn, so one that is out of sight costs nothing.
class AnimatedPicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::Session* session MEMBER m_session NOTIFY sourceChanged REQUIRED)
    Q_PROPERTY(QString hash MEMBER m_hash NOTIFY sourceChanged)
    Q_PROPERTY(bool playing MEMBER m_playing NOTIFY playingChanged)
    Q_PROPERTY(double radius MEMBER m_radius NOTIFY radiusChanged)
    /// How many frames it has shown. It stays zero for a still picture.
    Q_PROPERTY(int frames READ frames NOTIFY framesChanged)

public:
    explicit AnimatedPicture(QQuickItem* parent = nullptr);

    int frames() const { return m_frames; }
    void paint(QPainter* painter) override;

signals:
    void sourceChanged();
    void playingChanged();
    void radiusChanged();
    void framesChanged();

private:
    class Decoder;

    void restart();
    void advance();

    QPointer<Session> m_session;
    QString m_hash;
    bool m_playing = true;
    double m_radius = 0;
    std::shared_ptr<Decoder> m_decoder;
    QImage m_frame;
    int m_frames = 0;
    bool m_isDecoding = false;
    std::atomic<bool> m_isDrawn = true;
    QTimer m_delay;
};

} // namespace belfry
