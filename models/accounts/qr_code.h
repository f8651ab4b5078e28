#pragma once

#include <QQuickPaintedItem>
#include <QtQml/qqmlregistration.h>

namespace belfry {

/// Black on white in every theme, which is what cameras expect.
class QrCode : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged)

public:
    explicit QrCode(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void textChanged();

private:
    QString m_text;
};

} // namespace belfry
