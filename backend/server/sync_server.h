#pragma once

#include "backend/server/authenticator.h"
#include "backend/server/batch_sender.h"
#include "backend/server/command_receiver.h"
#include "backend/server/log_event.h"
#include "backend/server/rate_limiter.h"

namespace belfry::server {

/// The server's side of the protocol, for all connections. It has no timer and no network of its own.
/// Call `work` when the community has changed and on `due`, and `check` every second or so.
class SyncServer : public QObject {
    Q_OBJECT

public:
    /// Throws if the community cannot be served.
    SyncServer(Community& community, Policy policy, ServerEnvironment environment);

    void accept(sync::SocketPointer socket, const QString& address);
    /// Commits the commands that have come, does a slice of background work, and sends what has changed.
    void work();
    /// Sends heartbeats, and lets go of connections that are silent, late or closed.
    void check();
    /// Tells the others in a conversation who are connected here. Nothing is stored, and a refusal is passed
    /// over.
    void relayTyping(const QString& handle, const QString& conversation);
    /// Browsers sign in through it too, so that they share its limits.
    Authenticator& authenticator() { return m_authenticator; }

    bool hasPeers() const { return !m_peers.empty(); }
    SyncMetrics metrics() const;
    int connectedMembers() const;

signals:
    void due();
    void peersChanged();
    void errorOccurred(const QString& message);
    /// The database no longer holds what was read from it: it was restored, or a standby that lagged took
    /// over. Nothing more is sent, since only a new start clears all that was learnt from it.
    void rewound();
    /// A replica has handed back the first facts that the database had lost.
    void foundRestored(const QString& whatMayBeUndone);
    /// For members who use the served community itself. `audience` holds their handles.
    void typed(const QString& handle, const QString& conversation, const QStringList& audience);
    void logged(const belfry::server::LogEvent& event);

private:
    void handle(Peer& peer, const QString& type, FieldReader& frame);
    void follow(Peer& peer, FieldReader& frame);
    void takeBack(Peer& peer, const QJsonArray& facts);
    void answer(Peer& peer, QJsonObject request);
    void sendChanges(Database& db, bool isIdle);
    void signOutRevoked(Database& db);

    Community& m_community;
    Policy m_policy;
    sync::Stopwatch m_stopwatch;
    Authenticator m_authenticator;
    CommandReceiver m_commands;
    std::vector<std::shared_ptr<Peer>> m_peers;
    BatchSender m_batches;
    RateLimiter<RowId> m_accountRequests;
    std::map<Error, qint64> m_endings;

    bool m_hasPutOffWork = false;
    bool m_isLockedOut = false; ///< Another process is writing, and work waits for it.
};

} // namespace belfry::server
