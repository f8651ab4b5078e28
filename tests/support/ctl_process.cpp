#include "tests/support/ctl_process.h"

#include "tests/support/programs.h"
#include "tests/support/system.h"

#include <QJsonDocument>

namespace belfry::test {

QJsonArray Finished::answers() const {
    QJsonArray objects;
    for (const QString& line : out.split('\n', Qt::SkipEmptyParts)) {
        objects << QJsonDocument::fromJson(line.toUtf8()).object();
    }
    return objects;
}

CtlProcess::CtlProcess(const QStringList& arguments, const std::function<void()>& inChild) {
    runBeforeProgram(*this, inChild);
    start(test::program("belfryctl"), arguments);
}

CtlProcess::~CtlProcess() {
    kill();
    waitForFinished(patience);
}

QJsonObject CtlProcess::ask(const QJsonObject& request) {
    write(jsonLine(request));
    while (!canReadLine() && waitForReadyRead(patience)) {
    }
    return QJsonDocument::fromJson(readLine()).object();
}

Finished CtlProcess::finish(const QByteArray& input) {
    if (!input.isEmpty()) {
        write(input);
    }
    closeWriteChannel();
    const bool ended = (state() == NotRunning || waitForFinished(patience)) && error() != FailedToStart &&
                       exitStatus() == NormalExit;
    return {ended ? exitCode() : -1, QString::fromUtf8(readAllStandardOutput()),
            QString::fromUtf8(readAllStandardError())};
}

QStringList flagsFor(const DataFolder& folder) {
    const QStringList flags{"--data", folder.path};
    return folder.postgresql ? flags + QStringList{"--database", folder.postgresql->text} : flags;
}

Finished ctl(const DataFolder& folder, const QStringList& arguments, const QByteArray& input,
             const std::function<void()>& inChild) {
    return CtlProcess(flagsFor(folder) + arguments, inChild).finish(input);
}

QByteArray jsonLine(const QJsonObject& request) {
    return QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace belfry::test
