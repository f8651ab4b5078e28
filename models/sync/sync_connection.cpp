#include "models/sync/sync_connection.h"

#include "backend/replica/client_web_socket.h"
#include "backend/replica/token_file.h"
#include "models/sync/keychain.h"

#include <QNetworkInformation>
#include <QTimer>

namespace belfry {
namespace {

/// The file comes first: `belfryctl join` may have signed in since.
QString tokenOf(const DataFolder& folder, const QString& fromKeychain) {
    const QString fromFile = sync::readTokenFile(folder);
    return fromFile.isEmpty() ? fromKeychain : fromFile;
}

} // namespace

SyncConnection::SyncConnection(Backend& backend, std::optional<ReplicaState> replica)
    : m_backend(backend), m_query([this](const Changes& /*changes*/) {
          return [this](Reader& reader) { return [this, now = GetSyncStatus::run(reader)] { show(now); }; };
      }) {
    if (!replica) {
        return;
    }
    m_replica = std::move(*replica);
    m_query.start({backend, {}});
    m_syncer.emplace("sync");
    askKeychain();
    if (QNetworkInformation::loadBackendByFeatures(QNetworkInformation::Feature::Reachability)) {
        connect(QNetworkInformation::instance(), &QNetworkInformation::reachabilityChanged, this,
                &SyncConnection::retryNow);
    }
}

SyncConnection::State SyncConnection::state() const {
    using sync::ConnectionStatus;
    if (!joined() || m_replica.paused) {
        return joined() ? Paused : Local;
    }
    switch (m_status.state) {
    case ConnectionStatus::Paused: // just resumed
    case ConnectionStatus::Connecting: return Connecting;
    case ConnectionStatus::CatchingUp: return CatchingUp;
    case ConnectionStatus::UpToDate: return UpToDate;
    case ConnectionStatus::Offline: return Offline;
    case ConnectionStatus::SignInNeeded: return SignInNeeded;
    case ConnectionStatus::Elsewhere: return Elsewhere;
    }
    Q_UNREACHABLE();
}

QString SyncConnection::host() const {
    return QUrl(m_replica.link).authority();
}

void SyncConnection::show(const ReplicaState& replica) {
    const ReplicaState before = std::exchange(m_replica, replica);
    emit changed();
    if (replica.refused > before.refused) {
        emit failed(tr("Something could not be sent. You will find it under “Not sent”."));
    }
    if (replica.handle != before.handle) {
        emit handleChanged();
    }
}

void SyncConnection::showFromThread(const sync::ConnectionStatus& status) {
    QMetaObject::invokeMethod(this, [this, status] {
        m_status = status;
        if (status.isDamaged) {
            m_backend.reportDamage();
        }
        emit changed();
    });
}

void SyncConnection::askKeychain() {
    m_awaitsKeychain = false;
    keychain::fetch(m_backend.folder(), this, [this](const Result<QString>& token) {
        if (!m_token.isEmpty()) { // the member has signed in meanwhile
            return;
        }
        if (token) {
            useToken(*token);
            return;
        }
        m_awaitsKeychain = true;
        showFromThread({sync::ConnectionStatus::Offline, 0, token.failure().message()});
        QTimer::singleShot(std::chrono::minutes(1), this, &SyncConnection::retryNow);
    });
}

void SyncConnection::useToken(const QString& token) {
    m_awaitsKeychain = false;
    m_token = token;
    if (!m_syncer) {
        return;
    }
    m_syncer->post([this, token, folder = m_backend.folder()](std::unique_ptr<sync::Syncer>& syncer) {
        syncer.reset(); // it holds the lock that the next one wants
        const auto failure = failureOf([&] {
            syncer = std::make_unique<sync::Syncer>(folder, std::bind_front(tokenOf, folder, token));
            connect(syncer.get(), &sync::Syncer::statusChanged, syncer.get(),
                    [this, source = syncer.get()] { showFromThread(source->status()); });
            connect(syncer.get(), &sync::Syncer::typed, this, &SyncConnection::typed);
        });
        if (failure) {
            showFromThread({sync::ConnectionStatus::Offline, 0, failure->message(), failure->isDamage});
        }
    });
}

void SyncConnection::retryNow() {
    if (m_awaitsKeychain) {
        askKeychain();
    } else if (m_syncer) {
        m_syncer->post([](const std::unique_ptr<sync::Syncer>& syncer) {
            if (syncer) {
                syncer->retryNow();
            }
        });
    }
}

void SyncConnection::sendTyping(const QString& conversation) {
    if (m_syncer) {
        m_syncer->post([conversation](const std::unique_ptr<sync::Syncer>& syncer) {
            if (syncer) {
                syncer->sendTyping(conversation);
            }
        });
    }
}

void SyncConnection::setWorkOffline(bool paused) {
    m_backend.write(
        this, [paused](Transaction& tx) { setPaused(tx, paused); },
        [this](const VoidResult& result) {
            if (!result) {
                emit failed(result.failure().message());
            }
        });
}

void SyncConnection::askServer(const QJsonObject& request, QObject* context,
                               const sync::Callback<QJsonObject>& done) const {
    const auto address = attempt([this] { return Address::parse(m_replica.link); });
    if (!address || m_replica.paused) {
        done(address ? Failure(Error::Offline, tr("This needs the server, and you are working offline."))
                     : address.failure());
        return;
    }
    sync::askServer(sync::dial(*address), m_replica.community, tokenOf(m_backend.folder(), m_token), request,
                    context, done);
}

} // namespace belfry
