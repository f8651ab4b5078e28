#include "backend/core/failure.h"
#include "tests/support/ctl_process.h"
#include "tests/support/files.h"
#include "tests/support/postgresql.h"

#include <QTest>

#include <csignal>

namespace belfry::test {

PostgresqlServer::~PostgresqlServer() {
    if (const auto id = pid_t(m_process.processId()); id != 0) {
        ::kill(id, SIGQUIT);
        m_process.waitForFinished(patience);
    }
}

void PostgresqlServer::start() {
    const QString log = m_folder.filePath("log");
    m_process.setStandardErrorFile(log, QProcess::Append);
    const auto answers = [&] {
        if (m_process.state() == QProcess::NotRunning) { // it refuses until the killed processes are gone
            m_process.start(BELFRY_POSTGRESQL_SCRIPT, {"serve", m_folder.path()});
        }
        return !failureOf([&] { const Database probe(url()); });
    };
    if (!QTest::qWaitFor(answers, patience)) {
        qFatal("PostgreSQL did not start: %s", readFile(log).right(2000).constData());
    }
}

void PostgresqlServer::kill() {
    const auto id = pid_t(m_process.processId());
    if (id == 0) {
        return;
    }
    ::kill(id, SIGSTOP); // so that it neither starts another child nor reaps one
    for (const QByteArray& child : readFile(QString("/proc/%1/task/%1/children").arg(id)).split(' ')) {
        if (child.toInt() > 0) {
            ::kill(child.toInt(), SIGKILL);
        }
    }
    m_process.kill();
    m_process.waitForFinished(patience);
}

} // namespace belfry::test
