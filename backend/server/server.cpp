#include "backend/server/server.h"

#include "backend/accounts/invitations.h"
#include "backend/files/keeping.h"
#include "backend/server/certificate.h"
#include "backend/server/file_http.h"
#include "backend/server/sync_socket.h"

#include "backend/protocol/trust.h"
#include <QNetworkInterface>
#include <QRegularExpression>

using namespace std::chrono_literals;

namespace belfry::server {
namespace {

/// The first that others on the local network could reach.
QHostAddress ownAddress() {
    for (const QHostAddress& address : QNetworkInterface::allAddresses()) {
        if (address.protocol() == QAbstractSocket::IPv4Protocol && address.isGlobal()) {
            return address;
        }
    }
    return QHostAddress::LocalHost;
}

bool isBayeux(const QUrl& url) {
    return url.path() == "/faye" || url.path() == "/faye/";
}

} // namespace

Server::Server(const DataFolder& folder, Options options)
    : m_options(std::move(options)),
      m_community(folder),
      m_commitMarker(folder),
      // Before a request has been read, all who come through a proxy have its address.
      m_listener(m_options.tls, m_options.policy.limitsRates && !m_options.isBehindProxy),
      m_syncServer(m_community, m_options.policy, environment()),
      m_files(m_community, m_options.policy, sync::steadyMilliseconds),
      m_bayeux(m_community, m_options.policy.limitsRates, sync::steadyMilliseconds),
      m_bayeuxHttp(m_bayeux, m_options.policy.limitsRates, sync::steadyMilliseconds),
      m_bayeuxSockets(m_bayeux, m_options.policy.limitsRates, sync::steadyMilliseconds) {
    if (!m_listener.listenOn(m_options.host, m_options.port)) {
        throw Failure(
            Error::Conflict,
            Reason::coded("cannot_listen", "Port %1 of %2 cannot be listened on: %3.")
                .arg(QString::number(m_options.port), m_options.host.toString(), m_listener.errorString()));
    }
    publishAddress();
    m_community.putOffIndexing();
    m_community.stopWaitingForLocks();
    if (m_options.services.web) {
        m_site.emplace(folder, m_community, m_syncServer.authenticator(),
                       web::SiteOptions{address(), m_options.policy});
        m_listener.setBodyLimit([this](const HttpRequest& head) { return m_site->bodyLimitFor(head); });
        connect(&*m_site, &web::Site::errorOccurred, this, &Server::errorOccurred);
    }

    connect(this, &Server::errorOccurred, this, [this] { ++m_faults; });
    m_hashers.setMaxThreadCount(2);
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, &Server::work);
    m_everySecond.setInterval(1s);
    m_everySecond.callOnTimeout(this, &Server::check);
    m_everyHour.callOnTimeout(this, &Server::tidy);
    m_whenIdle.setSingleShot(true);
    m_whenIdle.callOnTimeout(this, [this] { m_community.checkpoint(); });
    m_whenDue.setSingleShot(true);
    m_whenDue.callOnTimeout(this, &Server::work);
    m_everyHour.start(1h);
    tidy();
    // Started, not restarted: a steady stream of frames must not keep putting the work off.
    const auto workSoon = [this] {
        if (!m_soon.isActive()) {
            m_soon.start();
        }
    };
    connect(&m_commitMarker, &CommitWatcher::committed, this, workSoon);
    connect(&m_syncServer, &SyncServer::due, this, workSoon);
    connect(&m_syncServer, &SyncServer::errorOccurred, this, &Server::errorOccurred);
    connect(&m_syncServer, &SyncServer::rewound, this, &Server::rewound);
    connect(&m_syncServer, &SyncServer::foundRestored, this, &Server::foundRestored);
    connect(&m_syncServer, &SyncServer::logged, this, &Server::logged);
    connect(&m_bayeux, &bayeux::BayeuxProtocol::due, this, workSoon);
    connect(&m_bayeux, &bayeux::BayeuxProtocol::errorOccurred, this, &Server::errorOccurred);
    connect(&m_listener, &HttpListener::upgraded, this, &Server::accept);
    connect(&m_listener, &HttpListener::requested, this,
            [this](HttpExchange* exchange) { route(*exchange); });
    connect(&m_listener, &HttpListener::responded, this, &Server::noteResponse);
    workSoon(); // a job may have been left unfinished
}

ServerEnvironment Server::environment() {
    return {sync::steadyMilliseconds,
            [this](const std::function<void()>& slow, const std::function<void()>& done) {
                m_hashers.start([=, this] {
                    slow();
                    QMetaObject::invokeMethod(this, done, Qt::QueuedConnection);
                });
            }};
}

QUrl Server::url() const {
    QUrl url;
    url.setScheme(m_options.tls ? "wss" : "ws");
    url.setHost(m_options.host.toString());
    url.setPort(m_listener.serverPort());
    return url;
}

Address Server::address() const {
    Address address = m_options.publicAddress.value_or(Address{url()});
    if (!m_options.publicAddress && m_options.host.isEqual(QHostAddress::Any)) {
        address.url.setHost(ownAddress().toString());
    }
    if (m_options.tls && !m_options.isBehindProxy && address.url.scheme() == "wss") {
        address.pin = pinOf(*m_options.tls);
        address.key =
            address.pin.isEmpty() ? QByteArray() : sync::keyDigestOf(m_options.tls->localCertificate());
    }
    return address;
}

void Server::publishAddress() {
    m_syncServer.authenticator().announceKey(address().key);
    m_community.write(
        [this](Transaction& tx) { accounts::setServedAddress(tx, address(), m_options.services); });
}

void Server::useTls(const QSslConfiguration& tls) {
    m_options.tls = tls;
    m_listener.useTls(tls);
    publishAddress();
}

std::optional<Address> Server::inviteAdmin() {
    std::optional<Address> invitation;
    m_community.write([&](Transaction& tx) { invitation = accounts::inviteAdmin(tx); });
    return invitation;
}

Metrics Server::metrics() {
    const Result<StoreMetrics> store = attempt([this] {
        return m_community.read({}, [](Reader& reader) {
            return StoreMetrics{headSeq(reader.db), reader.db.number("SELECT count(*) FROM fan_out_jobs"),
                                diskUseOf(reader.db)};
        });
    });
    return {.sync = m_syncServer.metrics(),
            .bayeuxSockets = m_bayeuxSockets.socketCount(),
            .httpStatuses = m_httpStatuses,
            .faults = m_faults,
            .store = store ? std::optional(*store) : std::nullopt};
}

void Server::answerHealth(HttpExchange& exchange) {
    if (const auto fault = m_health.answer(exchange)) {
        emit errorOccurred(fault->message());
    }
}

void Server::accept(WebSocket* socket, const HttpRequest& handshake) {
    const QString address = addressOf(socket->peerAddress(), handshake.headers.value("x-forwarded-for"));
    if (isBayeux(handshake.url)) {
        m_bayeuxSockets.accept(socket, address);
    } else {
        m_syncServer.accept(syncSocketOn(socket), address);
    }
    keepChecking();
}

void Server::route(HttpExchange& exchange) {
    const HttpRequest& request = exchange.request();
    if (isBayeux(request.url)) {
        m_bayeuxHttp.serve(exchange,
                           addressOf(exchange.peerAddress(), request.headers.value("x-forwarded-for")));
        keepChecking();
    } else if (request.url.path().startsWith(filesPath)) {
        serveFile(m_files, exchange);
    } else if (request.url.path() == healthPath) {
        answerHealth(exchange);
    } else if (m_site) {
        m_site->serve(exchange, addressOf(exchange.peerAddress(), request.headers.value("x-forwarded-for")));
    } else {
        exchange.refuse(404, "This is a Belfry server. Join it from the Belfry app.");
    }
}

QString Server::addressOf(const QHostAddress& peer, const QByteArray& forwardedFor) const {
    // Only the last entry is the proxy's own word; a client can write the earlier ones.
    static const QRegularExpression withPort(R"(^(?|\[(.*)\](?::\d+)?|([\d.]+):\d+)$)");
    const QString forwarded = QString(forwardedFor.split(',').last().trimmed()).replace(withPort, "\\1");
    return limits::networkOf(m_options.isBehindProxy && !forwarded.isEmpty() ? forwarded : peer.toString());
}

/// Without the URL, which may hold a push token.
void Server::noteResponse(const HttpExchange* exchange, int status) {
    ++m_httpStatuses[status];
    if (status >= 400) {
        const QString address =
            addressOf(exchange->peerAddress(), exchange->request().headers.value("x-forwarded-for"));
        emit logged({"http_refused", {addressDetail(address), {"status", QString::number(status)}}});
    }
}

void Server::work() {
    m_syncServer.work();
    m_bayeux.work();
    m_whenDue.start(m_community.timeToNextWork());
    m_whenIdle.start(2 * Community::idleTime); // by when the search index has caught up
}

void Server::check() {
    m_syncServer.check();
    m_bayeux.check();
    m_bayeuxSockets.check();
    if (const auto failure = failureOf([this] { m_community.catchUpIndex(); }); failure && !failure->isBusy) {
        emit errorOccurred(failure->message());
    }
    if (!hasAnyoneToCheck()) {
        m_everySecond.stop();
    }
}

void Server::tidy() {
    if (const auto failure = failureOf([this] {
            m_community.write(files::tidy);
            m_community.write(CommandReceiver::forgetOldOutcomes);
        })) {
        emit errorOccurred(failure->message());
    }
}

bool Server::hasAnyoneToCheck() const {
    return m_syncServer.hasPeers() || m_bayeux.hasClients() || m_bayeuxSockets.hasSockets();
}

void Server::keepChecking() {
    if (!m_everySecond.isActive() && hasAnyoneToCheck()) {
        m_everySecond.start();
    }
}

} // namespace belfry::server
