#pragma once

#include "backend/replica/one_shot_request.h"
#include "backend/replica/syncer.h"
#include "models/core/live_query.h"
#include "models/core/on_thread.h"

#include <QtQml/qqmlregistration.h>

namespace belfry {

/// A joined community's tie to its server, as the window shows it. For any other it is Local, and does
/// nothing.
class SyncConnection : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A session has one.")
    Q_PROPERTY(bool joined READ joined CONSTANT)
    Q_PROPERTY(State state READ state NOTIFY changed)
    Q_PROPERTY(int percent READ percent NOTIFY changed)
    Q_PROPERTY(QString trouble READ trouble NOTIFY changed)
    Q_PROPERTY(QString host READ host NOTIFY changed)
    Q_PROPERTY(int waiting READ waiting NOTIFY changed)
    Q_PROPERTY(int refused READ refused NOTIFY changed)
    /// Whether what waits is on its way now.
    Q_PROPERTY(bool online READ online NOTIFY changed)
    Q_PROPERTY(bool workOffline READ workOffline WRITE setWorkOffline NOTIFY changed)

public:
    enum State { Local, Connecting, CatchingUp, UpToDate, Offline, Paused, SignInNeeded, Elsewhere };
    Q_ENUM(State)

    SyncConnection(Backend& backend, std::optional<ReplicaState> replica);

    bool joined() const { return m_syncer.has_value(); }
    State state() const;
    int percent() const { return m_status.percent; }
    QString trouble() const { return m_status.error; }
    QString host() const;
    int waiting() const { return m_replica.waiting; }
    int refused() const { return m_replica.refused; }
    bool online() const { return state() == CatchingUp || state() == UpToDate || state() == Elsewhere; }
    bool workOffline() const { return m_replica.paused; }
    void setWorkOffline(bool paused);
    const ReplicaState& replica() const { return m_replica; }

    Q_INVOKABLE void retryNow();
    void sendTyping(const QString& conversation);
    /// Starts syncing, or goes on with a new token. An empty one stands for the token file's.
    void useToken(const QString& token);
    void askServer(const QJsonObject& request, QObject* context,
                   const sync::Callback<QJsonObject>& done) const;

signals:
    void changed();
    void failed(const QString& message);
    void typed(const QString& handle, const QString& conversation);
    /// After registering again with a server that had forgotten the member.
    void handleChanged();

private:
    void show(const ReplicaState& replica);
    void askKeychain();
    void showFromThread(const sync::ConnectionStatus& status);

    Backend& m_backend;
    ReplicaState m_replica;
    sync::ConnectionStatus m_status;
    bool m_awaitsKeychain = false;
    QString m_token;
    LiveQuery m_query;
    std::optional<OnThread<sync::Syncer>> m_syncer;
};

} // namespace belfry
