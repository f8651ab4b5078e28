#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace belfry {

/// Whether the system starts Belfry at login. The system is what remembers it, each in its own way.
class LoginItem : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application supplies one.")
    Q_PROPERTY(bool on READ isOn WRITE setOn NOTIFY changed)

public:
    virtual bool isOn() const = 0;
    virtual void setOn(bool on) = 0;

signals:
    void changed();
    void failed(const QString& message);
};

} // namespace belfry
