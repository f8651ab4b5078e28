#include "tests/support/server_process.h"

#include "tests/support/programs.h"
#include "tests/support/system.h"

#include <QDir>
#include <QRegularExpression>

namespace belfry::test {

ServerProcess::ServerProcess(const DataFolder& folder, const QStringList& flags,
                             const std::function<void()>& inChild) {
    runBeforeProgram(*this, inChild);
    // Of two values for one flag, the later counts.
    start(test::program("belfry-server"), flagsFor(folder) + QStringList{"--listen", "127.0.0.1:0"} + flags);
    while (!canReadLine() && waitForReadyRead(patience)) {
    }
    m_firstLine = QString::fromUtf8(readLine());
    m_startingNotes = QString::fromUtf8(readAllStandardError());
}

ServerProcess::~ServerProcess() {
    kill();
    waitForFinished(patience);
}

QString ServerProcess::adminInvitation() const {
    return QRegularExpression(R"(belfry://\S+)").match(m_startingNotes).captured();
}

quint16 ServerProcess::metricsPort() const {
    return QRegularExpression(R"(:(\d+)/metrics)").match(m_startingNotes).captured(1).toUShort();
}

Finished ServerProcess::stop() {
    if (!m_firstLine.isEmpty()) {
        terminate();
    }
    const bool ended = (state() == NotRunning || waitForFinished(patience)) && error() != FailedToStart &&
                       exitStatus() == NormalExit;
    return {ended ? exitCode() : -1, m_firstLine + QString::fromUtf8(readAllStandardOutput()),
            m_startingNotes + QString::fromUtf8(readAllStandardError())};
}

Finished join(const DataFolder& folder, const QStringList& arguments, const QByteArray& password) {
    return ctl(folder, QStringList{"join", "--password-stdin"} + arguments, password + '\n');
}

Finished signUp(const DataFolder& folder, const QString& address, const QString& handle) {
    return join(folder, {address, "--register", "--handle", handle});
}

QJsonObject askOnce(const DataFolder& folder, const QJsonObject& request) {
    const QJsonArray answers = ctl(folder, {"batch"}, jsonLine(request)).answers();
    return answers.at(0).toObject();
}

int openSockets(const QProcess& process) {
    const QDir descriptors(QString("/proc/%1/fd").arg(process.processId()));
    return int(std::ranges::count_if(
        descriptors.entryInfoList(QDir::AllEntries | QDir::System),
        [](const QFileInfo& file) { return file.symLinkTarget().contains("socket:"); }));
}

QString verdict(const Finished& run) {
    return run.code == 0 ? "ok"
                         : QString("exit %1: ").arg(run.code) + run.err.trimmed().remove("belfryctl: ");
}

QString verdict(const QJsonObject& answer) {
    return answer["ok"].toBool() ? "ok" : answer["error"].toString() + ": " + answer["message"].toString();
}

} // namespace belfry::test
