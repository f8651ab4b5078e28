#pragma once

#include "backend/requests/names.h"
#include "models/session/session.h"

namespace belfry {

/// Who is in one private channel or one group. The session's actions tell how each change went.
class MembershipActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::Session* session MEMBER m_session NOTIFY placeChanged REQUIRED)
    // Give one of these.
    Q_PROPERTY(QString channel MEMBER m_channel NOTIFY placeChanged)
    Q_PROPERTY(QString conversation MEMBER m_conversation NOTIFY placeChanged)

public:
    using QObject::QObject;

    Q_INVOKABLE void add(const QString& handle) { set(handle, true, tr("Added @%1").arg(handle)); }
    Q_INVOKABLE void remove(const QString& handle) { set(handle, false, tr("Took @%1 out").arg(handle)); }
    Q_INVOKABLE void leave() { set(m_session->client().handle, false, tr("You have left")); }
    /// After a restore: the right members are in it.
    Q_INVOKABLE void confirm();
    /// From a form. Returns the id that the group will have.
    Q_INVOKABLE QString createGroup(const QStringList& handles, const QString& name);

signals:
    void placeChanged();

private:
    std::variant<ChannelName, ConversationId> place() const;
    void set(const QString& handle, bool on, const QString& message);

    QPointer<Session> m_session;
    QString m_channel;
    QString m_conversation;
};

} // namespace belfry
