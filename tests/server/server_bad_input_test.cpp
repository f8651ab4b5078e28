#include "backend/replica/token_file.h"
#include "backend/requests/names.h"
#include "tests/server/peers/raw_client.h"

#include <QTest>
#include <QWebSocket>
#include <QWebSocketServer>

#include <deque>

using namespace belfry;
using namespace belfry::test;

namespace {

constexpr qsizetype mebibyte = qsizetype{1024} * 1024;

enum Stage { Upgraded, Greeted, Following };

QJsonObject commandsFrame(const QJsonObject& command) {
    return {{"commands", QJsonArray{QJsonObject{{"id", newId()}, {"command", command}}}}};
}

} // namespace

/// One server takes it all, with its limits on, and must go on serving a member throughout.
class ServerBadInputTest : public QObject {
    Q_OBJECT

    const Folders m_at;
    const ServerProcess m_server{m_at["server"]};
    const ServerProcess m_tlsServer{m_at["tls"], {"--tls", "auto"}};
    std::unique_ptr<CtlProcess> m_member;
    QString m_token;
    int m_idleSockets = 0;
    int m_idleTlsSockets = 0;
    std::map<QString, RawClient> m_stalled;

    RawClient& stall(const QString& name, const ServerProcess& server) {
        return m_stalled.try_emplace(name, server.port()).first->second;
    }

private slots:
    void initTestCase() {
        m_idleSockets = openSockets(m_server);
        m_idleTlsSockets = openSockets(m_tlsServer);
        QVERIFY(m_idleSockets > 0);
        // Their deadlines run while the other tests do.
        stall("silent", m_server);
        stall("half a head", m_server).write("GET / HTTP/1.1\r\nHost:");
        stall("half a body", m_server).write("POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n1234");
        stall("no TLS", m_tlsServer);
        stall("half of TLS", m_tlsServer).write(QByteArray::fromHex("160301020001"));
        QVERIFY(stall("no hello", m_server).upgrade());
        QVERIFY(stall("no sign-in", m_server).greet());

        QCOMPARE(verdict(signUp(m_at["ada"], m_server.url(), "ada")), "ok");
        QCOMPARE(verdict(signUp(m_at["eve"], m_server.url(), "eve")), "ok");
        m_token = sync::readTokenFile(m_at["eve"]);
        m_member = std::make_unique<CtlProcess>(QStringList{"--data", m_at["ada"].path, "batch"});
    }

    void cleanup() {
        if (m_member) {
            QCOMPARE(verdict(m_member->ask({{"do", "post.create"}, {"body", "Still here"}})), "ok");
            QCOMPARE(verdict(m_member->ask({{"do", "settle"}})), "ok");
        }
    }

    void badHttp_data() {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* name, const QByteArray& request, const char* answer) {
            QTest::newRow(name) << request << answer;
        };
        const auto upgrade = [](const char* from, const char* to) {
            return RawClient::upgradeRequest().replace(from, to);
        };
        row("a browser", "GET / HTTP/1.1\r\n\r\n", "303 .*Location: /sign-in");
        row("noise", "\x01\x02\x03", "400 .*not HTTP");
        row("two lengths", "POST / HTTP/1.1\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\n",
            "400 .*not HTTP");
        row("a long head", "GET / HTTP/1.1\r\nX: " + QByteArray(8 * mebibyte, 'x'), "431 .*16 KiB");
        row("a long body",
            "POST / HTTP/1.1\r\nContent-Length: 8388608\r\n\r\n" + QByteArray(8 * mebibyte, 'x'),
            "413 .*64 KiB");
        row("a long chunk",
            "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nfffff\r\n" + QByteArray(70'000, 'x'),
            "413 .*64 KiB");
        row("no key", upgrade("Sec-WebSocket-Key", "X"), "400 .*Sec-WebSocket-Key");
        row("an old version", upgrade("Version: 13", "Version: 8"), "400 .*Sec-WebSocket-Version");
        row("no connection header", upgrade("Connection", "X"), "400 .*Connection");
        row("no host", upgrade("Host", "X"), "400 .*Host");
        row("an upgrade by POST", upgrade("GET", "POST"), "400 .*GET");
    }

    void badHttp() {
        QFETCH(const QByteArray, request);
        QFETCH(const QString, answer);
        RawClient client(m_server.port());
        client.write(request);
        VERIFY_CONTAINS(client.readResponse(), QRegularExpression("(?s)^HTTP/1.1 " + answer));
    }

    void badFrames_data() {
        QTest::addColumn<int>("stage");
        QTest::addColumn<QByteArray>("frame");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const char* name, Stage stage, const QByteArray& frame, const char* refusal) {
            QTest::newRow(name) << int(stage) << frame << refusal;
        };
        row("not JSON", Upgraded, "hello", "invalid: This is not JSON");
        row("empty", Upgraded, "", "invalid: This is not JSON");
        row("a list", Upgraded, "[]", "invalid: .*JSON object");
        row("no type", Upgraded, R"({"n":1})", "invalid: .*“type”");
        row("no number", Upgraded, R"({"type":"hello"})", "invalid: .*“n”");
        row("a gap", Upgraded, R"({"type":"hello","n":2})", "invalid: Frame 2 came where 1 was due");
        row("deep", Upgraded, QByteArray(500'000, '['), "invalid: .*too deeply nested");
        row("not UTF-8", Upgraded, "\"\xff\"", "closed 1007: .*UTF-8");
        row("another version", Upgraded, R"({"type":"hello","n":1,"versions":[3]})", "invalid: .*version 2");
        row("before hello", Upgraded, R"({"type":"sign_in","n":1,"token":""})", "unauthorized: Say “hello”");
        row("commands too soon", Greeted, R"({"type":"commands","n":2,"commands":[]})",
            "unauthorized: .*sign in");
        row("follow too soon", Greeted, R"({"type":"follow","n":2})", "unauthorized: .*sign in");
        row("ask too soon", Greeted, R"({"type":"ask","n":2,"request":{"do":"invitation.create"}})",
            "unauthorized: .*sign in");
        row("an empty token", Greeted, R"({"type":"sign_in","n":2,"token":""})", "unauthorized");
        row("a mistyped field", Greeted, R"({"type":"sign_in","n":2,"token":7})", "invalid: “token”");
        row("an unknown type", Following, R"({"type":"shout","n":5})", "invalid: .*“shout”");
        row("a second sign-in", Following, R"({"type":"sign_in","n":5,"token":""})", "invalid: .*“sign_in”");
        row("a command with no id", Following, R"({"type":"commands","n":5,"commands":[{}]})",
            "invalid: .*“id”");
        row("too many commands", Following,
            R"({"type":"commands","n":5,"commands":[)" + QByteArray("0,").repeated(1000) + "0]}",
            "too_large");
        row("asking as another", Following,
            R"({"type":"ask","n":5,"request":{"do":"push.token","as":"ada"}})", "forbidden: .*only as");
        row("asking for a query", Following, R"({"type":"ask","n":5,"request":{"do":"check","repair":true}})",
            "invalid: Only requests about");
    }

    void badFrames() {
        QFETCH(const int, stage);
        QFETCH(const QByteArray, frame);
        QFETCH(const QString, refusal);
        RawClient client(m_server.port());
        QVERIFY(stage == Upgraded  ? client.upgrade()
                : stage == Greeted ? client.greet()
                                   : client.follow(m_token));
        client.sendText(frame);
        VERIFY_CONTAINS(client.refusal(), QRegularExpression('^' + refusal));
    }

    void oversizeFrames() {
        RawClient largest(m_server.port());
        RawClient announced(m_server.port());
        RawClient inParts(m_server.port());
        QVERIFY(largest.upgrade() && announced.upgrade() && inParts.upgrade());
        largest.sendText(QByteArray(R"({"type":"hello","n":1,"versions":[1]})").leftJustified(mebibyte));
        QCOMPARE(largest.receive("hello").value("version"), 1);
        announced.write(RawClient::frameHeader(RawClient::Last | RawClient::Text, mebibyte + 1));
        VERIFY_CONTAINS(announced.refusal(), QRegularExpression("^closed 1009: .*size"));
        inParts.write(RawClient::frameHeader(RawClient::Text, mebibyte) + QByteArray(mebibyte, ' ') +
                      RawClient::frameHeader(RawClient::Continuation, 1) + ' ');
        VERIFY_CONTAINS(inParts.refusal(), QRegularExpression("^closed 1009: .*too big"));
    }

    void tooFrequentFrames() {
        RawClient client(m_server.port());
        QVERIFY(client.follow(m_token));
        const QByteArray repeat = R"({"type":"beat","n":1})";
        client.write((RawClient::frameHeader(RawClient::Last | RawClient::Text, repeat.size()) + repeat)
                         .repeated(10'000));
        QCOMPARE(client.refusal(), "rate_limited: Frames are coming too fast.");
    }

    void actingAsSomeoneElse() {
        RawClient client(m_server.port());
        QVERIFY(client.follow(m_token));
        for (const QJsonObject& command :
             {QJsonObject{{"do", "post.create"}, {"body", "Forged"}, {"as", "ada"}},
              QJsonObject{{"do", "member.create"}, {"handle", "puppet"}}}) {
            client.send("commands", commandsFrame(command));
            const QJsonArray facts = client.receive("batch").value("facts").toArray();
            QCOMPARE(facts.size(), 1);
            QCOMPARE(facts.first().toObject().value("error"), "forbidden");
        }
    }

    void tooManyUnfinishedRequests() {
        std::deque<RawClient> crowd;
        while (crowd.size() <= 200) {
            crowd.emplace_back(m_server.port());
        }
        VERIFY_CONTAINS(crowd.back().readResponse(), "429 Too Many");
    }

    void aClientSurvivesABadCompressedFrame() {
        const QByteArray bomb = qCompress(QByteArray(8 * mebibyte, ' '));
        for (const QByteArray& message : QByteArrayList{"", "\1\2\3\4not zlib", bomb.chopped(9),
                                                        QByteArray::fromHex("00000010") + bomb.sliced(4),
                                                        QByteArray::fromHex("ffffffff") + bomb.sliced(4)}) {
            QWebSocketServer liar("", QWebSocketServer::NonSecureMode);
            QVERIFY(liar.listen(QHostAddress::LocalHost));
            std::unique_ptr<QWebSocket> socket;
            connect(&liar, &QWebSocketServer::newConnection, [&] {
                socket.reset(liar.nextPendingConnection());
                socket->sendBinaryMessage(message);
            });
            CtlProcess client({"--data", m_at["kit"].path, "join", liar.serverUrl().toString(), "--handle",
                               "kit", "--password-stdin"});
            client.closeWriteChannel();
            QTRY_COMPARE_WITH_TIMEOUT(client.state(), QProcess::NotRunning, patience);
            VERIFY_CONTAINS(verdict(client.finish()), QRegularExpression("^exit 9: .*cannot be unpacked"));
        }
    }

    void unfinishedHandshakesAreEnded() {
        for (const char* name : {"silent", "half a head", "half a body"}) {
            VERIFY_CONTAINS(m_stalled.at(name).readToEnd(), "The request took more than 10 seconds.");
        }
        for (const char* name : {"no hello", "no sign-in"}) {
            QCOMPARE(m_stalled.at(name).refusal(), "invalid: The sign-in took more than 10 seconds.");
        }
        for (const char* name : {"no TLS", "half of TLS"}) {
            QCOMPARE(m_stalled.at(name).readToEnd(), "");
        }
    }

    void closedConnectionsLeaveNoDescriptors() {
        m_member.reset();
        QTRY_COMPARE_WITH_TIMEOUT(openSockets(m_server), m_idleSockets, patience);
        QTRY_COMPARE_WITH_TIMEOUT(openSockets(m_tlsServer), m_idleTlsSockets, patience);
    }
};

QTEST_GUILESS_MAIN(ServerBadInputTest)
#include "server_bad_input_test.moc"
