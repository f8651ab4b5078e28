#include "tests/crash/rig/balancer.h"
#include "tests/crash/rig/faye_page.h"
#include "tests/crash/rig/writer.h"
#include "tests/server/peers/scrape.h"
#include "tests/support/postgresql.h"
#include "tests/support/server_process.h"
#include "tests/support/waiting.h"

using namespace belfry;
using namespace belfry::test;

/// Two nodes on one PostgreSQL, behind nginx. docs/postgresql.md describes the method.
class NodesTest : public QObject {
    Q_OBJECT

    DataFolder shared() const { return {m_at["node"].path, m_url}; }

    /// Takes the port that it had, which another socket may hold for a moment.
    void startNode(size_t index) {
        const QStringList flags{"--signup",     "open",     "--behind-proxy",
                                "--rate-limit", "off",      "--metrics",
                                "127.0.0.1:0",  "--listen", QString("127.0.0.1:%1").arg(m_ports.at(index))};
        quint16 port = 0;
        VERIFY_SOON((port = m_nodes.at(index).emplace(shared(), flags).port()) != 0);
        m_ports.at(index) = port;
    }

    qint64 figure(size_t node, const QString& series) const {
        const auto& process = m_nodes.at(node);
        return process ? scrape(process->metricsPort()).value(series) : 0;
    }
    qint64 accepted(size_t node) const {
        return figure(node, R"(belfry_commands_total{outcome="accepted"})");
    }

    /// Keeps every writer writing until `isEnough`, and returns with commands on their way.
    void loadUntil(const std::function<bool()>& isEnough) {
        const auto step = [&] {
            const bool isOver = isEnough();
            for (Writer& writer : m_writers) {
                writer.write(writer.isIdle() || isOver ? 3 : 0);
            }
            return isOver;
        };
        QVERIFY(QTest::qWaitFor(step, patience));
        QTest::qWait(m_random.bounded(30)); // varies the moment of the kill
    }

    void loadWhileAccepting() {
        loadUntil(
            [&, before = accepted(0) + accepted(1)] { return accepted(0) + accepted(1) > before + 50; });
    }

    void reconnectWriters() { std::ranges::for_each(m_writers, &Writer::reconnect); }

    void killNode(size_t index) {
        STEP(loadWhileAccepting());
        m_nodes.at(index).reset();
        reconnectWriters();
        STEP(loadWhileAccepting());
        STEP(startNode(index));
    }

    void killPostgresql() {
        STEP(loadWhileAccepting());
        const QString faults = "belfry_storage_faults_total";
        const std::array before{figure(0, faults), figure(1, faults)};
        m_postgresql.kill();
        STEP(loadUntil([&] { return figure(0, faults) > before[0] && figure(1, faults) > before[1]; }));
        m_postgresql.start();
        reconnectWriters();
        STEP(loadWhileAccepting());
    }

    Folders m_at;
    PostgresqlServer m_postgresql;
    PostgresqlUrl m_url = m_postgresql.newDatabase();
    std::array<std::optional<ServerProcess>, 2> m_nodes;
    std::array<quint16, 2> m_ports{};
    Ledger m_ledger;
    QRandomGenerator m_random{1};
    std::deque<Writer> m_writers;

private slots:
    void nothingAcknowledgedIsLostOrDoubled() {
        const int rounds = std::max(1, qEnvironmentVariableIntValue("BELFRY_NODE_ROUNDS"));
        STEP(startNode(0));
        STEP(startNode(1));
        const Balancer balancer(m_ports[0], m_ports[1]);
        const QStringList handles{"kit", "lee"};
        const QStringList transports{"websocket", "long-polling"};
        std::deque<FayePage> pages;
        for (const QString& handle : handles) {
            QCOMPARE(verdict(signUp(m_at[handle], balancer.address(), handle)), "ok");
        }
        for (const qsizetype index : {0, 1}) {
            const DataFolder folder = m_at[handles[index]];
            QCOMPARE(verdict(ctl(folder, {"sync"})), "ok");
            const QString token = askOnce(folder, {{"do", "push.token"}}).value("token").toString();
            pages.emplace_back("http://" + balancer.address() + "/faye", token, transports[index]);
            COMPARE_SOON(pages.back().count, 0);
        }
        for (const qsizetype index : {0, 1}) {
            m_writers.emplace_back(m_at[handles[index]], handles[index], handles[1 - index], m_ledger,
                                   m_random.generate());
        }

        for (int round = 0; round < rounds; ++round) {
            STEP(killNode(0));
            STEP(killNode(1));
            STEP(killPostgresql());
        }

        for (Writer& writer : m_writers) {
            STEP(writer.drain());
        }
        const QHash<QString, int> marks = marksIn(shared());
        QCOMPARE(m_ledger.breachesIn(marks).join('\n'), "");
        QCOMPARE(m_ledger.count(Ledger::Acknowledged), marks.size());
        QCOMPARE(askOnce(shared(), {{"do", "check"}}).value("drift"), 0);
        for (const qsizetype index : {0, 1}) {
            const DataFolder folder = m_at[handles[index]];
            QCOMPARE(verdict(askOnce(folder, {{"do", "settle"}})), "ok");
            QVERIFY(marksIn(folder) == marks);
            QCOMPARE(askOnce(folder, {{"do", "check"}}).value("drift"), 0);
        }
        for (const qsizetype index : {0, 1}) {
            FayePage& page = pages.at(size_t(index));
            const int unread = askOnce(m_at[handles[index]], {{"do", "inbox.counts"}}).value("total").toInt();
            COMPARE_SOON(page.count, unread);
            QCOMPARE(
                verdict(ctl(shared(), {"--as", handles[1 - index], "message", handles[index], "The last"})),
                "ok");
            COMPARE_SOON(page.count, unread + 1);
            QCOMPARE(page.contents.last(), "The last");
            QCOMPARE(page.contents.removeDuplicates(), 0);
            QVERIFY(page.transports.contains(transports[index]));
        }
        qInfo() << marks.size() << "commands were acknowledged, through" << 2 * rounds
                << "kills of a node and" << rounds << "of PostgreSQL.";
    }
};

QTEST_GUILESS_MAIN(NodesTest)
#include "nodes_test.moc"
