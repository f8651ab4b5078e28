#include "tests/qml/rig.h"

#include "tests/support/ctl_process.h"
#include "tests/support/files.h"

#include <QQuickWindow>
#include <QtQuickTest/quicktest.h>

namespace belfry::test {

DataFolder Rig::folder() const {
    return m_community && !m_serving ? m_community->folder() : DataFolder{m_scratch->filePath("data")};
}

void Rig::makeCommunity() {
    m_community = std::make_unique<TestCommunity>();
}

void Rig::makeDamagedCommunity() {
    folder().create();
    writeFile(folder().database(), QByteArray(4096, 'x'));
}

void Rig::removeDamagedCommunity() {
    QFile::remove(folder().database());
}

void Rig::removeTokenFile() {
    QVERIFY(QFile::remove(folder().token()));
}

QString Rig::publish(const QString& path, const QString& text) {
    WebSite& site = m_site ? *m_site : m_site.emplace();
    site.serve(path, {text.toUtf8()});
    return site.url(path);
}

QString Rig::makeDump() {
    QString path = m_scratch->filePath("tea.stackexchange.com");
    writeDump(path);
    return path;
}

QString Rig::serveCommunity(const QString& signup) {
    m_serving = {.port = 0, .policy = {accounts::signupNamed(signup), true, accounts::PasswordCost::Least}};
    m_servedFolder = m_community->folder();
    startServer();
    return m_server->url().toString();
}

void Rig::startServer() {
    if (m_serving) {
        m_server = std::make_unique<server::Server>(m_servedFolder, *m_serving);
        m_serving->port = quint16(m_server->url().port());
    }
}

void Rig::backUpServer() {
    Database(m_community->folder().database()).execute("VACUUM INTO ?", {m_scratch->filePath("backup")});
}

void Rig::restoreServer() {
    const DataFolder restored{m_scratch->filePath("restored")};
    restored.create();
    QFile::copy(m_scratch->filePath("backup"), restored.database());
    restored.open().execute("UPDATE sealing SET secret = 'abcd'"); // as a backup from before seals
    m_servedFolder = restored;
}

void Rig::remember(const QString& key, const QVariant& value) {
    SettingsStore(folder()).setValue(key, value);
}

QString Rig::elsewhere(const QStringList& arguments) {
    const Finished run = ctl({m_scratch->filePath("elsewhere")}, arguments, "a long password\n");
    return run.out + run.err;
}

void Rig::openWorkspace(const QString& handle) {
    m_workspace = std::make_unique<Workspace>(folder(), handle);
    emit workspaceChanged();
}

void Rig::closeWorkspace() {
    m_workspace.reset();
    emit workspaceChanged();
}

void Rig::removeData() {
    m_server.reset();
    m_serving.reset();
    m_community.reset();
    m_scratch = std::make_unique<QTemporaryDir>();
}

QJsonObject Rig::send(const QString& as, const QString& request, const QJsonObject& fields) {
    m_community->now = QDateTime::currentMSecsSinceEpoch(); // the window writes by the real clock
    return m_community->must(as, request, fields);
}

QStringList Rig::postMany(const QString& as, int count) {
    m_community->now = QDateTime::currentMSecsSinceEpoch();
    return m_community->postMany(as, count);
}

bool Rig::waitForLayout(QObject* window) {
    return QQuickTest::qWaitForPolish(qobject_cast<QQuickWindow*>(window));
}

} // namespace belfry::test
