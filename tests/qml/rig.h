#pragma once

#include "models/workspace/workspace.h"
#include "tests/support/test_community.h"
#include "tests/support/web_site.h"

namespace belfry::test {

/// What stands around the window in a test: a data folder, its workspace, and the other members at work.
class Rig : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::Workspace* workspace READ workspace NOTIFY workspaceChanged)

public:
    using QObject::QObject;

    Workspace* workspace() const { return m_workspace.get(); }

    /// A community of ada, who is its admin, kit, lee and max. Without one the data folder is empty.
    Q_INVOKABLE void makeCommunity();
    /// Puts something that is no database where the community should be.
    Q_INVOKABLE void makeDamagedCommunity();
    Q_INVOKABLE void removeDamagedCommunity();
    /// As if the sign-in had gone to the keychain, which no test can reach.
    Q_INVOKABLE void removeTokenFile();
    /// Returns its folder.
    Q_INVOKABLE QString makeDump();
    /// On a site of the test’s own. Returns the address.
    Q_INVOKABLE QString publish(const QString& path, const QString& text);

    /// Puts the community on a server, and leaves the window an empty folder. Returns the server's address.
    Q_INVOKABLE QString serveCommunity(const QString& signup);
    Q_INVOKABLE void stopServer() { m_server.reset(); }
    Q_INVOKABLE void typeAs(const QString& handle, const QString& conversation) {
        m_server->syncServer().relayTyping(handle, conversation);
    }
    /// On the same port as before.
    Q_INVOKABLE void startServer();
    Q_INVOKABLE void backUpServer();
    /// From its next start it serves the backup, which `send` does not reach.
    Q_INVOKABLE void restoreServer();
    /// A line of desktop.ini, before the workspace opens.
    Q_INVOKABLE void remember(const QString& key, const QVariant& value);
    /// Runs belfryctl on another computer's folder, with a password on its input. Returns all that it
    /// printed.
    Q_INVOKABLE QString elsewhere(const QStringList& arguments);

    Q_INVOKABLE void openWorkspace(const QString& handle);
    /// Its window must be gone by now.
    Q_INVOKABLE void closeWorkspace();
    Q_INVOKABLE void removeData();

    /// One line of `belfryctl batch`, on a connection of its own. A refusal fails the test.
    Q_INVOKABLE QJsonObject send(const QString& as, const QString& request, const QJsonObject& fields);
    Q_INVOKABLE void tamper(const QString& sql) { m_community->tamper(sql); }
    /// In one transaction; returns the ids, oldest first.
    Q_INVOKABLE QStringList postMany(const QString& as, int count);

    /// Waits until every item has its place. Qt 6.4 offers this to C++ alone.
    Q_INVOKABLE static bool waitForLayout(QObject* window);

signals:
    void workspaceChanged();

private:
    DataFolder folder() const;

    std::unique_ptr<QTemporaryDir> m_scratch = std::make_unique<QTemporaryDir>();
    std::unique_ptr<TestCommunity> m_community;
    std::optional<server::Options> m_serving;
    std::optional<WebSite> m_site;
    DataFolder m_servedFolder;
    std::unique_ptr<server::Server> m_server;
    std::unique_ptr<Workspace> m_workspace;
};

} // namespace belfry::test
