#include "tests/crash/rig/balancer.h"

#include "tests/support/ctl_process.h"
#include "tests/support/files.h"

#include <QStandardPaths>
#include <QTcpServer>
#include <QTest>

namespace belfry::test {
namespace {

constexpr auto configuration = R"(
    daemon off; master_process off; pid listening; error_log log;
    events {}
    http {
        access_log off;
        client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
        upstream belfry { server 127.0.0.1:%2 max_fails=0; server 127.0.0.1:%3 max_fails=0; }
        upstream belfry_bayeux { hash $remote_addr; server 127.0.0.1:%2 max_fails=0; server 127.0.0.1:%3 max_fails=0; }
        server {
            listen 127.0.0.1:%1;
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection upgrade;
            proxy_set_header X-Forwarded-For $remote_addr;
            location / { proxy_pass http://belfry; }
            location /faye { proxy_pass http://belfry_bayeux; }
        }
    })";

/// nginx cannot choose one itself.
quint16 freePort() {
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

} // namespace

Balancer::Balancer(quint16 oneNode, quint16 otherNode) : m_port(freePort()) {
    writeFile(m_folder.filePath("nginx.conf"),
              QString(configuration).arg(m_port).arg(oneNode).arg(otherNode).toUtf8());
    m_process.start(QStandardPaths::findExecutable("nginx", {"/usr/sbin", "/usr/bin"}),
                    {"-p", m_folder.path(), "-c", "nginx.conf", "-e", "stderr"});
    const auto isListening = [this] { return QFile::exists(m_folder.filePath("listening")); };
    if (!QTest::qWaitFor([&] { return isListening() || m_process.state() == QProcess::NotRunning; },
                         patience) ||
        !isListening()) {
        QTest::qFail("nginx did not start: " + m_process.readAllStandardError(), __FILE__, __LINE__);
    }
}

Balancer::~Balancer() {
    m_process.kill();
    m_process.waitForFinished(patience);
}

} // namespace belfry::test
