#include "backend/store/database.h"
#include "tests/crash/rig/writer.h"
#include "tests/server/peers/scrape.h"
#include "tests/support/disk_faults.h"
#include "tests/support/server_process.h"
#include "tests/support/waiting.h"

using namespace belfry;
using namespace belfry::test;

/// docs/operating.md describes the method. The seed fixes the choices, and the machine the timing.
class CrashTest : public QObject {
    Q_OBJECT

    static constexpr int killsBetweenFullDisks = 50;

    static void readSetting(const char* variable, int& setting) {
        bool isNumber = true;
        setting =
            qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable, &isNumber) : setting;
        QVERIFY2(isNumber && setting > 0,
                 qPrintable(QString(variable) + " takes a whole number above zero."));
    }

    /// Kills the one before and takes its port, which another socket may hold for a moment.
    void startServer() {
        const QString address = QString("127.0.0.1:%1").arg(m_server ? m_server->port() : 0);
        const QStringList flags{"--signup", "open", "--listen", address, "--metrics", "127.0.0.1:0"};
        m_server.reset();
        const auto start = [&] {
            if (!m_server || m_server->port() == 0) {
                m_server = std::make_unique<ServerProcess>(m_at["server"], flags, outliveFullDisk);
            }
            return m_server->port() != 0;
        };
        if (!QTest::qWaitFor(start, soon)) {
            QFAIL(qPrintable(m_server->stop().err));
        }
    }

    qint64 commandsThatWere(const QString& outcome) const {
        return scrape(m_server->metricsPort()).value("belfry_commands_total{outcome=\"" + outcome + "\"}");
    }

    bool areWritersIdle() const { return std::ranges::all_of(m_writers, &Writer::isIdle); }

    /// Returns at a random moment, with commands on their way through every process.
    void stir() {
        const qint64 before = commandsThatWere("accepted");
        for (Writer& writer : m_writers) {
            writer.write(3);
        }
        VERIFY_SOON(areWritersIdle() && commandsThatWere("accepted") > before);
        for (int steps = m_random.bounded(1, 40); steps > 0; --steps) {
            for (Writer& writer : m_writers) {
                writer.write(m_random.bounded(3));
            }
            QCoreApplication::processEvents();
            QThread::usleep(m_random.bounded(2000U));
        }
    }

    void killServer() {
        QCOMPARE(m_server->state(), QProcess::Running);
        ++m_serverKills;
        STEP(startServer());
        for (Writer& writer : m_writers) {
            writer.reconnect();
        }
    }

    void fillServersDisk() {
        STEP(stir());
        QVERIFY(setDiskFull(*m_server, true));
        for (Writer& writer : m_writers) {
            writer.write(5);
        }
        VERIFY_SOON(commandsThatWere("put_off") > 0);
        QVERIFY(setDiskFull(*m_server, false));
    }

    void fillDiskOf(Writer& writer) {
        STEP(stir());
        const qsizetype before = m_ledger.count(Ledger::Refused);
        QVERIFY(setDiskFull(writer.process(), true));
        writer.write(5);
        VERIFY_SOON(writer.isIdle());
        QVERIFY(m_ledger.count(Ledger::Refused) >= before + 5);
        QVERIFY(setDiskFull(writer.process(), false));
        writer.reconnect();
    }

    static void verifySound(const DataFolder& folder) {
        QCOMPARE(Database(folder.database()).value<QString>("PRAGMA integrity_check").value_or(""), "ok");
        QCOMPARE(askOnce(folder, {{"do", "check"}}).value("drift"), 0);
    }

    Folders m_at;
    Ledger m_ledger;
    QRandomGenerator m_random;
    std::unique_ptr<ServerProcess> m_server;
    std::deque<Writer> m_writers;
    int m_serverKills = 0;

private slots:
    void theLedgerNoticesEachKindOfBreach() {
        Ledger ledger;
        ledger.note("a", Ledger::Acknowledged);
        ledger.note("b", Ledger::Unanswered);
        ledger.note("c", Ledger::Refused);
        QCOMPARE(ledger.breachesIn({{"a", 1}}), QStringList());
        QCOMPARE(ledger.breachesIn({{"b", 1}}), QStringList{"a was lost"});
        QCOMPARE(ledger.breachesIn({{"a", 1}, {"b", 2}}), QStringList{"b took effect more than once"});
        QCOMPARE(ledger.breachesIn({{"a", 1}, {"c", 1}}), QStringList{"c was refused or never sent"});
    }

    void whatWasAcknowledgedIsKeptOnce() {
        int kills = 10;
        int seed = 1;
        STEP(readSetting("BELFRY_CRASH_KILLS", kills));
        STEP(readSetting("BELFRY_CRASH_SEED", seed));
        m_random.seed(quint32(seed));
        STEP(startServer());
        for (const char* handle : {"kit", "lee"}) {
            QCOMPARE(verdict(signUp(m_at[handle], m_server->url(), handle)), "ok");
        }
        QCOMPARE(verdict(ctl(m_at["kit"], {"sync"})), "ok");
        m_writers.emplace_back(m_at["kit"], "kit", "lee", m_ledger, m_random.generate());
        m_writers.emplace_back(m_at["lee"], "lee", "kit", m_ledger, m_random.generate());

        for (int kill = 0; kill < kills; ++kill) {
            if (kill % killsBetweenFullDisks == 0) {
                STEP(fillDiskOf(m_writers[m_random.bounded(2U)]));
                STEP(fillServersDisk());
            }
            STEP(stir());
            if (const quint32 victim = m_random.bounded(4U); victim < m_writers.size()) {
                m_writers[victim].killAndRestart();
            } else {
                STEP(killServer());
            }
        }

        for (Writer& writer : m_writers) {
            STEP(writer.drain());
        }
        const QHash<QString, int> marks = marksIn(m_at["server"]);
        QCOMPARE(m_ledger.breachesIn(marks).join('\n'), "");
        for (const Writer& writer : m_writers) {
            QCOMPARE(verdict(askOnce(writer.folder(), {{"do", "settle"}})), "ok");
            QVERIFY(marksIn(writer.folder()) == marks);
            STEP(verifySound(writer.folder()));
        }
        QCOMPARE(m_server->stop().code, 0);
        STEP(verifySound(m_at["server"]));
        const qsizetype acknowledged = m_ledger.count(Ledger::Acknowledged);
        QVERIFY(acknowledged > kills);
        qInfo().nospace() << "Seed " << seed << ": " << kills << " kills, " << m_serverKills
                          << " of the server. " << acknowledged << " commands acknowledged, "
                          << m_ledger.count(Ledger::Refused) << " refused on a full disk, "
                          << m_ledger.count(Ledger::Unanswered) << " unanswered, of which "
                          << marks.size() - acknowledged << " took effect.";
    }
};

QTEST_GUILESS_MAIN(CrashTest)
#include "crash_test.moc"
