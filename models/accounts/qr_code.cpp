#include "models/accounts/qr_code.h"

#include <QPainter>
#include <qrcodegen/qrcodegen.hpp>

namespace belfry {

QrCode::QrCode(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setFillColor(Qt::white);
    connect(this, &QrCode::textChanged, this, [this] { update(); });
}

void QrCode::paint(QPainter* painter) {
    constexpr qsizetype longestText = 2000; // the library throws past its largest code
    constexpr int quietZone = 4;
    const auto code = qrcodegen::QrCode::encodeText(m_text.toUtf8().left(longestText).constData(),
                                                    qrcodegen::QrCode::Ecc::LOW);
    const int step = int(width()) / (code.getSize() + 2 * quietZone);
    const int margin = (int(width()) - step * code.getSize()) / 2;
    for (int row = 0; row < code.getSize(); ++row) {
        for (int column = 0; column < code.getSize(); ++column) {
            if (code.getModule(column, row)) {
                painter->fillRect(margin + column * step, margin + row * step, step, step, Qt::black);
            }
        }
    }
}

} // namespace belfry
