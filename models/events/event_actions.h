#pragma once

#include "models/session/session.h"

namespace belfry {

class EventActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// "yes", "maybe", "no", or empty.
    Q_INVOKABLE static void answer(belfry::Session* session, const QString& post, const QString& answer);
    /// From a form. The times are in milliseconds since 1970, and `ends` is zero for none.
    Q_INVOKABLE static void edit(belfry::Session* session, const QString& post, double starts, double ends,
                                 const QString& place);
    /// As an .ics file. With no `post`, all upcoming events.
    Q_INVOKABLE static void save(belfry::Session* session, const QString& post, const QUrl& destination);
};

} // namespace belfry
