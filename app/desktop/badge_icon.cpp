#include "app/desktop/badge_icon.h"

#include "app/desktop/icon_provider.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace belfry {
namespace {

// The icon is the same on every theme, so it does not take its colours from Theme.qml.
constexpr QRgb tileColour = 0x0b7269;
constexpr QRgb badgeColour = 0xc72c4c;

void paintBadge(QPainter& painter, int side, const QString& text) {
    QFont font;
    font.setBold(true);
    font.setPixelSize(100);
    QPainterPath digits;
    digits.addText(0, 0, font, text);
    const QRectF ink = digits.boundingRect();

    const qreal height = std::round(side * 0.62);
    const qreal padding = height * 0.16;
    const qreal tall = height * 0.62 / ink.height();
    const qreal wide = std::min(tall, (side - 2 * padding) / ink.width()); // "99+" is narrowed, not clipped
    const qreal width = std::clamp(std::round(ink.width() * wide + 2 * padding), height, qreal(side));
    const QRectF pill(side - width, side - height, width, height);

    painter.setBrush(QColor(badgeColour));
    painter.drawRoundedRect(pill, height * 0.4, height * 0.4);
    painter.translate(pill.center());
    painter.scale(wide, tall);
    painter.translate(-ink.center());
    painter.fillPath(digits, Qt::white);
}

class BadgeEngine : public QIconEngine {
public:
    explicit BadgeEngine(int unread) : m_unread(unread) {}

    QIconEngine* clone() const override { return new BadgeEngine(m_unread); }

    /// A StatusNotifier tray is sent each of these, and picks.
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{16, 16}, {22, 22}, {24, 24}, {32, 32}, {44, 44}, {48, 48}, {64, 64}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const QSize square = QSize(1, 1).scaled(rect.size(), Qt::KeepAspectRatio);
        const QPoint margin((rect.width() - square.width()) / 2, (rect.height() - square.height()) / 2);
        painter->drawPixmap(QRect(rect.topLeft() + margin, square),
                            pixmap(square * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        const int side = std::min(size.width(), size.height());
        const int inset = qRound(side * 0.16);
        QPixmap image(side, side);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(tileColour));
        painter.drawRoundedRect(image.rect(), side * 0.24, side * 0.24);
        painter.drawImage(inset, inset,
                          renderIcon("bell", Qt::white, QSize(side - 2 * inset, side - 2 * inset)));
        if (m_unread > 0) {
            paintBadge(painter, side, badgeText(m_unread));
        }
        return image;
    }

private:
    int m_unread;
};

} // namespace

QString badgeText(int unread) {
    return unread > 99 ? "99+" : QString::number(unread);
}

QIcon badgeIcon(int unread) {
    return QIcon(new BadgeEngine(unread));
}

} // namespace belfry
