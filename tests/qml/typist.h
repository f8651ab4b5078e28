#pragma once

#include <QGuiApplication>
#include <QInputMethodEvent>
#include <QtQml/qqmlregistration.h>

namespace belfry::test {

/// Sends what an input method sends to whatever has the focus.
class Typist : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    /// Shows text that is not yet confirmed.
    Q_INVOKABLE static void compose(const QString& text) {
        QInputMethodEvent event(text, {});
        QCoreApplication::sendEvent(QGuiApplication::focusObject(), &event);
    }

    Q_INVOKABLE static void commit(const QString& text) {
        QInputMethodEvent event;
        event.setCommitString(text);
        QCoreApplication::sendEvent(QGuiApplication::focusObject(), &event);
    }
};

} // namespace belfry::test
