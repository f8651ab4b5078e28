#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace belfry::test {

/// nginx on loopback, in front of two nodes, set up as docs/postgresql.md says.
class Balancer {
public:
    Balancer(quint16 oneNode, quint16 otherNode);
    ~Balancer();
    Q_DISABLE_COPY_MOVE(Balancer)

    QString address() const { return QString("127.0.0.1:%1").arg(m_port); }

private:
    QTemporaryDir m_folder;
    quint16 m_port = 0;
    QProcess m_process;
};

} // namespace belfry::test
