#pragma once

#include "backend/accounts/address.h"
#include "backend/accounts/invitations.h"
#include "backend/engine/commit_watcher.h"
#include "backend/http/http_listener.h"
#include "backend/server/bayeux/http_transport.h"
#include "backend/server/bayeux/socket_transport.h"
#include "backend/server/file_service.h"
#include "backend/server/health.h"
#include "backend/server/sync_server.h"
#include "backend/server/web/site.h"

#include <QThreadPool>

namespace belfry::server {

inline constexpr quint16 usualPort = 7340;

struct Options {
    QHostAddress host = QHostAddress::LocalHost;
    quint16 port = usualPort; ///< Zero for any that is free.
    Policy policy;
    std::optional<QSslConfiguration> tls;
    /// Where members reach it, if that is not where it listens.
    std::optional<Address> publicAddress;
    /// Whether to take a peer's address from `X-Forwarded-For`.
    bool isBehindProxy = false;
    accounts::Services services{.web = true};
};

/// Serves a folder's community, on the event loop of the thread that makes it.
/// Other processes, and other nodes, may go on using the community.
class Server : public QObject {
    Q_OBJECT

public:
    /// Throws if the folder cannot be served, or the port cannot be had.
    Server(const DataFolder& folder, Options options);

    /// Where it listens.
    QUrl url() const;
    /// Where invitations lead.
    Address address() const;
    /// While no admin can sign in: a new invitation for the admin.
    std::optional<Address> inviteAdmin();

    /// A renewed certificate. Open connections go on as they are.
    void useTls(const QSslConfiguration& tls);

    SyncServer& syncServer() { return m_syncServer; }
    Metrics metrics();
    void answerHealth(HttpExchange& exchange);

signals:
    void errorOccurred(const QString& message);
    /// See `SyncServer::rewound`.
    void rewound();
    void foundRestored(const QString& whatMayBeUndone);
    void logged(const belfry::server::LogEvent& event);

private:
    ServerEnvironment environment();
    void accept(WebSocket* socket, const HttpRequest& handshake);
    void route(HttpExchange& exchange);
    QString addressOf(const QHostAddress& peer, const QByteArray& forwardedFor) const;
    void noteResponse(const HttpExchange* exchange, int status);
    void work();
    void check();
    void publishAddress();
    void tidy();
    bool hasAnyoneToCheck() const;
    void keepChecking();

    Options m_options;
    std::map<int, qint64> m_httpStatuses;
    qint64 m_faults = 0;
    Community m_community;
    Health m_health{m_community};
    CommitWatcher m_commitMarker;
    HttpListener m_listener;
    SyncServer m_syncServer;
    FileService m_files;
    bayeux::BayeuxProtocol m_bayeux;
    bayeux::HttpTransport m_bayeuxHttp;
    bayeux::SocketTransport m_bayeuxSockets;
    std::optional<web::Site> m_site;
    QTimer m_soon;
    QTimer m_everySecond;
    QTimer m_everyHour;
    QTimer m_whenDue;
    QTimer m_whenIdle;
    QThreadPool m_hashers;
};

} // namespace belfry::server
