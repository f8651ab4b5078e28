#pragma once

#include <QAccessible>
#include <QtQml/qqmlregistration.h>

namespace belfry::test {

/// Sees an item as a screen reader does.
class Auditor : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    /// "has no role", "has no name", or nothing.
    Q_INVOKABLE static QString lackOf(QObject* item) {
        const QAccessibleInterface* seen = QAccessible::queryAccessibleInterface(item);
        if (seen == nullptr || seen->role() == QAccessible::NoRole || seen->role() == QAccessible::Client) {
            return "has no role";
        }
        return seen->text(QAccessible::Name).trimmed().isEmpty() ? "has no name" : "";
    }
};

} // namespace belfry::test
