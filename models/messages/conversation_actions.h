#pragma once

#include "models/session/session.h"

namespace belfry {

/// What can be done with a conversation without opening it.
class ConversationActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE static void mute(belfry::Session* session, const QString& conversation, bool on);
    Q_INVOKABLE static void archive(belfry::Session* session, const QString& conversation, bool on);
    Q_INVOKABLE static void markRead(belfry::Session* session, const QString& conversation);
};

} // namespace belfry
