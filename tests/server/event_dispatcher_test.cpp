#include "app/process/event_dispatcher.h"
#include "tests/support/waiting.h"

#include <QEventLoop>
#include <QSocketNotifier>
#include <QTcpServer>
#include <QTcpSocket>

#include <unistd.h>

#include <thread>

using namespace belfry;

namespace {

/// With a byte waiting in it.
struct FilledPipe {
    FilledPipe() { QVERIFY(pipe(ends.data()) == 0 && write(ends[1], "x", 1) == 1); }
    ~FilledPipe() { std::ranges::for_each(ends, close); }
    Q_DISABLE_COPY_MOVE(FilledPipe)

    std::array<int, 2> ends{};
};

} // namespace

/// These wait in a real loop where they can, so that a missed wake-up hangs them.
class EventDispatcherTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { prepareForManySockets(); }

private slots:
    void timersFireInOrderUnlessStopped() {
        QEventLoop loop;
        QString fired;
        QTimer stopped;
        stopped.callOnTimeout([&] { fired += 'x'; });
        QTimer::singleShot(1, [&] {
            fired += 'a';
            stopped.stop();
        });
        stopped.start(2);
        QTimer repeating;
        repeating.callOnTimeout([&] {
            fired += 'b';
            if (fired.size() == 4) {
                loop.quit();
            }
        });
        repeating.start(3);
        loop.exec();
        QCOMPARE(fired, "abbb");
    }

    void anotherThreadWakesIt() {
        QEventLoop loop;
        std::atomic<int> heard = 0;
        const std::jthread poster([&] {
            for (int posted = 0; posted < 2000; ++posted) {
                QMetaObject::invokeMethod(&loop, [&] { ++heard, heard.notify_one(); }, Qt::QueuedConnection);
                heard.wait(posted);
            }
            QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
        });
        loop.exec();
        QCOMPARE(heard.load(), 2000);
    }

    void aBusyTimerStarvesNoSocket() {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        QTcpSocket sender;
        sender.connectToHost(QHostAddress::LocalHost, server.serverPort());
        VERIFY_SOON(server.hasPendingConnections());
        QTcpSocket* receiver = server.nextPendingConnection();
        QTimer busy;
        busy.start(0);
        QEventLoop loop;
        connect(receiver, &QTcpSocket::disconnected, &loop, &QEventLoop::quit);
        const QByteArray moreThanTheKernelHolds(20'000'000, 'x');
        sender.write(moreThanTheKernelHolds);
        sender.disconnectFromHost();
        loop.exec();
        QCOMPARE(receiver->readAll().size(), moreThanTheKernelHolds.size());
    }

    void aHandlerMayDeleteANotifierThatIsReady() {
        int calls = 0;
        for (int round = 1; round <= 2; ++round) { // the second gets the first one's descriptors
            const std::array<FilledPipe, 2> pipes;
            std::array<std::optional<QSocketNotifier>, 2> notifiers;
            QEventLoop loop;
            for (const size_t index : {0U, 1U}) {
                QSocketNotifier& notifier =
                    notifiers.at(index).emplace(pipes.at(index).ends[0], QSocketNotifier::Read);
                connect(&notifier, &QSocketNotifier::activated, [&, index] {
                    ++calls;
                    notifiers.at(1 - index).reset();
                    loop.quit();
                });
            }
            loop.exec();
            QCOMPARE(calls, round);
        }
    }
};

QTEST_GUILESS_MAIN(EventDispatcherTest)
#include "event_dispatcher_test.moc"
