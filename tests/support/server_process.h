#pragma once

#include "tests/support/ctl_process.h"

#include <QTemporaryDir>
#include <QUrl>

/// Fails the test, showing all of `text`, unless `part` is in it.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& whole(text);                                                                          \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                   \
    } while (false)

namespace belfry::test {

inline constexpr auto usualPassword = "correct horse";

/// Data folders by name, which are removed with this object.
class Folders {
public:
    DataFolder operator[](const QString& name) const { return {m_directory.filePath(name)}; }

private:
    QTemporaryDir m_directory;
};

/// A belfry-server that is listening, or has failed to start. It is killed if it outlives this object.
class ServerProcess : public QProcess {
public:
    /// On a free port of loopback, unless `flags` has `--listen`.
    explicit ServerProcess(const DataFolder& folder, const QStringList& flags = {"--signup", "open"},
                           const std::function<void()>& inChild = {});
    ~ServerProcess() override;
    Q_DISABLE_COPY_MOVE(ServerProcess)

    /// Empty if it did not start.
    QString url() const { return m_firstLine.section(' ', 2).trimmed(); }
    quint16 port() const { return quint16(QUrl(url()).port()); }
    /// Empty if it printed none.
    QString adminInvitation() const;
    /// Zero without `--metrics`.
    quint16 metricsPort() const;
    /// Sends SIGTERM, and gives all that it printed since it started.
    Finished stop();

private:
    QString m_firstLine;
    QString m_startingNotes;
};

/// Runs `belfryctl join`. `arguments` begins with the address.
Finished join(const DataFolder& folder, const QStringList& arguments,
              const QByteArray& password = usualPassword);
/// The same, as a new member.
Finished signUp(const DataFolder& folder, const QString& address, const QString& handle);
/// One request, through a `batch` of its own.
QJsonObject askOnce(const DataFolder& folder, const QJsonObject& request);

/// How many of its descriptors are sockets.
int openSockets(const QProcess& process);

/// "ok", or the exit code and the complaint.
QString verdict(const Finished& run);
/// "ok", or the error and its message.
QString verdict(const QJsonObject& answer);

} // namespace belfry::test
