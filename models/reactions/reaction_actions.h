#pragma once

#include "models/session/session.h"

namespace belfry {

class ReactionActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// `kind` is "post", "reply" or "message".
    Q_INVOKABLE static void set(belfry::Session* session, const QString& kind, const QString& id,
                                const QString& emoji, bool on);
};

} // namespace belfry
