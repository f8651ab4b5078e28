#pragma once

#include "models/session/session.h"

namespace belfry {

class PollActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// Chooses the option, or takes it back if it is chosen already.
    Q_INVOKABLE static void toggle(belfry::Session* session, const QString& post, int option);
    Q_INVOKABLE static void close(belfry::Session* session, const QString& post);
};

} // namespace belfry
