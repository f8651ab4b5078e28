#pragma once

#include "tests/crash/rig/ledger.h"
#include "tests/support/ctl_process.h"

#include <QRandomGenerator>

#include <deque>

namespace belfry::test {

/// A `belfryctl batch` on a replica. It is sent random commands without waiting, and its answers go in the
/// ledger as the event loop brings them.
class Writer {
public:
    Writer(DataFolder folder, QString handle, QString partner, Ledger& ledger, quint32 seed);
    Q_DISABLE_COPY_MOVE(Writer)
    ~Writer();

    const DataFolder& folder() const { return m_folder; }
    const QProcess& process() const { return *m_process; }
    bool isIdle() const { return m_waiting.empty(); }

    void write(int commands);
    /// Cuts short the wait between attempts to connect.
    void reconnect();
    void killAndRestart();
    /// Ends it, and fails the test unless all that it was sent has reached the server.
    void drain();

private:
    struct Request {
        QString mark; ///< Empty if it is no command.
        QJsonObject json;
    };
    struct Post {
        QString id;
        QString body;
    };

    void start();
    Request nextCommand();
    void send(const Request& request);
    void readAnswers();

    DataFolder m_folder;
    QString m_handle;
    QString m_partner;
    Ledger& m_ledger;
    QRandomGenerator m_random;
    int m_written = 0;
    std::deque<Request> m_waiting;
    QList<Post> m_untouchedPosts; ///< Acknowledged. Each gets one reply, like or view.
    QStringList m_surprises;      ///< Answers other than `ok` and `storage`, and ends that nobody asked for.
    std::unique_ptr<CtlProcess> m_process;
};

} // namespace belfry::test
