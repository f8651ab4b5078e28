#include "models/sync/sharing.h"

#include "backend/server/certificate.h"

namespace belfry {

Sharing::Sharing(DataFolder folder, SettingsStore& settings, QString settingsPrefix)
    : m_folder(std::move(folder)), m_settings(settings), m_prefix(std::move(settingsPrefix)) {}

void Sharing::start() {
    const QVariant keptPort = m_settings.value(m_prefix + "sharePort");
    const server::Options wanted{.host = QHostAddress(m_settings.value("shareOn", "0.0.0.0").toString()),
                                 .port = keptPort.isValid() ? quint16(keptPort.toUInt()) : server::usualPort,
                                 .services = {.web = true, .privateFeeds = true}};
    // Members' copies hold the port, so only the first time will any do.
    const auto serve = [this, wanted, takesAnyPort = !keptPort.isValid(),
                        folder = m_folder](std::unique_ptr<server::Server>& server) {
        const Result<QUrl> served = attempt([&] {
            server::Options options = wanted;
            options.tls = server::selfMadeTls(folder);
            const auto failure =
                failureOf([&] { server = std::make_unique<server::Server>(folder, options); });
            if (failure && !takesAnyPort) {
                throw Failure(*failure);
            }
            if (failure) {
                options.port = 0;
                server = std::make_unique<server::Server>(folder, options);
            }
            connect(&server->syncServer(), &server::SyncServer::typed, this, &Sharing::typed);
            connect(&server->syncServer(), &server::SyncServer::peersChanged, &server->syncServer(),
                    [this, source = &server->syncServer()] {
                        QMetaObject::invokeMethod(this, [this, count = source->connectedMembers()] {
                            m_connected = count;
                            emit changed();
                        });
                    });
            return server->address().url;
        });
        QMetaObject::invokeMethod(this, [this, served] { show(served); });
    };
    m_settings.setValue(m_prefix + "shared", true);
    m_address.clear();
    m_error.clear();
    m_connected = 0;
    m_server.emplace("server").post(serve);
    emit changed();
}

void Sharing::show(const Result<QUrl>& served) {
    if (!m_server) {
        return; // stopped meanwhile
    }
    if (served) {
        m_settings.setValue(m_prefix + "sharePort", served->port());
        m_address = served->authority();
        emit started();
    } else {
        m_error = served.failure().message();
    }
    emit changed();
}

void Sharing::stop() {
    m_settings.setValue(m_prefix + "shared", {});
    m_server.reset();
    m_address.clear();
    m_error.clear();
    emit changed();
}

void Sharing::sendTyping(const QString& handle, const QString& conversation) {
    if (m_server) {
        m_server->post([=](const std::unique_ptr<server::Server>& server) {
            if (server) {
                server->syncServer().relayTyping(handle, conversation);
            }
        });
    }
}

} // namespace belfry
