#pragma once

#include "backend/server/server.h"
#include "models/core/on_thread.h"
#include "models/core/settings_store.h"

#include <QtQml/qqmlregistration.h>

namespace belfry {

/// Serves a local community from the running app: with TLS, by invitation, and again after each start.
class Sharing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A community has it.")
    /// What the admin chose, whether or not it works just now.
    Q_PROPERTY(bool wanted READ wanted NOTIFY changed)
    /// Host and port, once it is being served.
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)
    /// How many members are syncing with it.
    Q_PROPERTY(int connected READ connected NOTIFY changed)

public:
    explicit Sharing(DataFolder folder, SettingsStore& settings, QString settingsPrefix);

    bool wanted() const { return m_settings.value(m_prefix + "shared").toBool(); }
    QString address() const { return m_address; }
    QString error() const { return m_error; }
    int connected() const { return m_server ? m_connected : 0; }

    Q_INVOKABLE void start();
    Q_INVOKABLE void stop();
    void sendTyping(const QString& handle, const QString& conversation);

signals:
    void changed();
    void started();
    void typed(const QString& handle, const QString& conversation, const QStringList& audience);

private:
    void show(const Result<QUrl>& served);

    DataFolder m_folder;
    SettingsStore& m_settings;
    QString m_prefix;
    QString m_address;
    QString m_error;
    int m_connected = 0;
    std::optional<OnThread<server::Server>> m_server;
};

} // namespace belfry
