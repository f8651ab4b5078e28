#pragma once

#include "models/channels/channel_row.h"
#include "models/session/session.h"

namespace belfry {

/// Reporting, and what the staff do with a click. The session's actions tell how each went.
class ModerationActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::Session* session MEMBER m_session NOTIFY sessionChanged REQUIRED)

public:
    using QObject::QObject;

    Q_INVOKABLE void pin(const QString& post, bool on);
    Q_INVOKABLE void lock(const QString& post, bool on);
    /// To no channel, if `channel` is empty.
    Q_INVOKABLE void move(const QString& post, const QString& channel);
    Q_INVOKABLE void makePrivate(const QString& channel, const QStringList& members);
    Q_INVOKABLE void archiveChannel(const QString& channel, bool on);
    /// Its posts are deleted too, if `moveTo` is empty.
    Q_INVOKABLE void deleteChannel(const QString& channel, const QString& moveTo);
    Q_INVOKABLE void suspend(const QString& handle, bool on);
    Q_INVOKABLE void remove(const QString& handle, bool purges);
    Q_INVOKABLE void makeModerator(const QString& handle, bool on);
    Q_INVOKABLE void handOver(const QString& handle);
    /// Takes an item of `audit.list`.
    Q_INVOKABLE static QString sentenceFor(const QVariantMap& entry);

    // These two come from a form.
    /// `kind` is "post", "reply" or "message".
    Q_INVOKABLE void report(const QString& kind, const QString& id, const QString& reason);
    /// Sends only what differs from `channel`, so that it undoes no other moderator's change.
    Q_INVOKABLE void editChannel(const belfry::ChannelRow& channel, const QString& name,
                                 const QString& description, bool archived, bool staffOnly,
                                 bool forNewcomers);
    Q_INVOKABLE void publish(const QString& channel, bool on);

signals:
    void sessionChanged();

private:
    Actions& actions() const { return *m_session->actions(); }

    QPointer<Session> m_session;
};

} // namespace belfry
