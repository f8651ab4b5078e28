#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace belfry {

class Clipboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE static void copy(const QString& text);
    /// The rich text that it holds, as Markdown. Empty if it is better pasted as plain text.
    Q_INVOKABLE static QString markdown();
};

} // namespace belfry
