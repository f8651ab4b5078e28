// What takes too long, or too many clients, for the real server: here the clock moves only when told to.

#include "backend/server/bayeux/http_transport.h"
#include "backend/server/bayeux/limits.h"
#include "backend/server/bayeux/socket_transport.h"
#include "backend/server/listener.h"
#include "tests/support/ctl_process.h"
#include "tests/support/test_community.h"

#include <QNetworkProxy>
#include <QSignalSpy>
#include <QTest>
#include <QWebSocket>

using namespace belfry;
using namespace belfry::server::bayeux;

namespace {

struct Site {
    explicit Site(bool limitsRates = true) : protocol(community.community(), limitsRates, stopwatch) {}

    QString channelOf(const QString& member, const QJsonObject& fields = {}) {
        return "/notifications_count/" + community.must(member, "push.token", fields)["token"].toString();
    }
    void message(const QString& to, const QString& body = "Hello") {
        community.must("lee", "message.send", {{"to", to}, {"body", body}});
    }
    void pass(qint64 time) {
        now += time;
        protocol.check();
    }

    test::TestCommunity community;
    qint64 now = 0;
    sync::Stopwatch stopwatch = [this] { return now; };
    Protocol protocol;
};

struct Tab {
    explicit Tab(Site& at, QString from = "here") : site(at), address(std::move(from)) {
        error =
            send("handshake", {{"version", "1.0"}, {"supportedConnectionTypes", QJsonArray{"websocket"}}});
        id = replies.last()["clientId"].toString();
    }

    /// Returns the error of the last reply so far.
    QString send(const QString& verb, QJsonObject fields = {}) {
        fields["channel"] = "/meta/" + verb;
        fields["clientId"] = id;
        const auto answer = [this](const QJsonArray& messages) {
            for (const QJsonValue message : messages) {
                message["data"].isObject() ? events << message["data"].toObject()
                                           : replies << message.toObject();
            }
        };
        replies.clear();
        site.protocol.receive({fields}, {address, line.get(), answer});
        return replies.isEmpty() ? QString() : replies.last()["error"].toString();
    }
    QString connect() { return send("connect", {{"connectionType", "websocket"}}); }
    QString subscribe(const QString& channel) { return send("subscribe", {{"subscription", channel}}); }
    /// Leaves a connect waiting, with nothing heard.
    void listen(const QString& channel) {
        subscribe(channel);
        connect();
        connect();
        events.clear();
    }

    Site& site;
    QString address;
    std::unique_ptr<QObject> line = std::make_unique<QObject>();
    Batch replies;
    Batch events;
    QString error;
    QString id;
};

} // namespace

class BayeuxProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void aConnectIsHeldForItsTimeAndASilentClientGoes() {
        Site site;
        Tab tab(site);
        tab.listen(site.channelOf("kit"));
        site.pass(limits::holdTime - 1);
        QVERIFY(tab.replies.isEmpty());
        site.pass(1);
        QCOMPARE(tab.replies.size(), 1);
        site.pass(limits::clientSilence - 1);
        QVERIFY(site.protocol.hasClients());
        site.pass(1);
        QVERIFY(!site.protocol.hasClients());
        QVERIFY(tab.connect().startsWith("401"));
    }

    void eventsWaitForAClientWhosePollBroke() {
        Site site;
        Tab tab(site);
        tab.listen(site.channelOf("kit"));
        tab.line = std::make_unique<QObject>();
        site.message("kit");
        site.protocol.work();
        QVERIFY(tab.events.isEmpty());
        tab.connect();
        QCOMPARE(tab.events.size(), 1);
    }

    void aSecondConnectOrADisconnectEndsTheWait() {
        Site site;
        Tab tab(site);
        tab.connect();
        tab.connect();
        QCOMPARE(tab.replies.size(), 2);
        tab.connect();
        tab.send("disconnect");
        QCOMPARE(tab.replies.size(), 2);
        QVERIFY(!site.protocol.hasClients());
    }

    void aRepeatedConnectGetsItsEventsOnceMore() {
        Site site;
        Tab tab(site);
        tab.subscribe(site.channelOf("kit"));
        for (const int heard : {1, 2, 2}) {
            tab.send("connect", {{"connectionType", "websocket"}, {"id", "1"}});
            QCOMPARE(tab.events.size(), heard);
        }
    }

    void nothingIsHeardAfterUnsubscribingOrRenewing() {
        Site site;
        Tab left(site);
        Tab old(site);
        Tab renewed(site);
        left.listen(site.channelOf("max"));
        left.send("unsubscribe", {{"subscription", site.channelOf("max")}});
        old.listen(site.channelOf("kit"));
        renewed.listen(site.channelOf("kit", {{"renew", true}}));
        site.message("kit");
        site.message("max");
        site.protocol.work();
        QCOMPARE(left.events + old.events, Batch());
        QCOMPARE(renewed.events.size(), 1);
    }

    void aChangeThatLeavesTheTotalIsNotTold() {
        Site site;
        Tab tab(site);
        site.message("kit");
        const QJsonArray items = site.community.list("kit", "inbox.list", {{"mark_read", true}});
        tab.listen(site.channelOf("kit"));
        site.community.must("kit", "inbox.delete", {{"item", items.first()["id"]}});
        site.protocol.work();
        QVERIFY(tab.replies.isEmpty());
    }

    void aBurstIsCutToItsNewestAndHidesNobodyElse() {
        Site site;
        Tab kit(site);
        Tab max(site);
        kit.listen(site.channelOf("kit"));
        max.listen(site.channelOf("max"));
        const int burst = limits::itemsInSlice + 1;
        for (int number = 1; number <= burst; ++number) {
            site.message("kit", QString::number(number));
        }
        site.message("max");
        const QSignalSpy due(&site.protocol, &Protocol::due);
        site.protocol.work();
        QCOMPARE(kit.events.size(), limits::pushesAtOnce);
        QCOMPARE(test::fieldsOf(kit.events.last(), {"content", "count"}), QString("%1 %1").arg(burst));
        site.protocol.work();
        QCOMPARE(max.events.size(), 1);
        QCOMPARE(due.size(), 1);
    }

    void aFullQueueKeepsTheNewest() {
        Site site;
        Tab tab(site);
        tab.subscribe(site.channelOf("kit"));
        for (size_t sent = 0; sent < limits::queuedEvents + 5; ++sent) {
            site.message("kit");
            site.protocol.work();
        }
        tab.connect();
        QCOMPARE(size_t(tab.events.size()), limits::queuedEvents);
        QCOMPARE(tab.events.last()["count"].toInt(), site.community.unread("kit"));
    }

    void aStorageFaultLeadsToANewHandshake() {
        Site site;
        Tab tab(site);
        const QString channel = site.channelOf("kit");
        const QSignalSpy troubled(&site.protocol, &Protocol::troubled);
        site.community.tamper("ALTER TABLE push_tokens RENAME TO elsewhere");
        QVERIFY(tab.subscribe(channel).startsWith("500"));
        QVERIFY(tab.connect().startsWith("401"));
        QCOMPARE(troubled.size(), 1);
    }

    void strangersMakeRoomAndSubscribersStay() {
        Site site(false);
        Tab subscriber(site);
        subscriber.subscribe(site.channelOf("kit"));
        Tab oldest(site);
        for (size_t number = 0; number < limits::strangers; ++number) {
            QCOMPARE(Tab(site).error, "");
        }
        QVERIFY(oldest.connect().startsWith("401"));
        QCOMPARE(subscriber.connect(), "");
    }

    void subscribersAreBoundedByChannelByAddressAndInAll() {
        Site site;
        QString channel;
        for (int number = 0; number < int(limits::clients); ++number) {
            if (number % limits::clientsPerChannel == 0) {
                const QString handle = QString("m%1").arg(number);
                site.community.must({}, "member.create", {{"handle", handle}});
                channel = site.channelOf(handle);
            }
            QCOMPARE(Tab(site, QString::number(number / limits::clientsPerAddress)).subscribe(channel), "");
            if (number + 1 == limits::clientsPerAddress) {
                QCOMPARE(Tab(site, "0").error, "429::Your address has too many clients.");
                QCOMPARE(Tab(site).subscribe(channel), "429::A channel has at most 100 subscribers.");
            }
        }
        QCOMPARE(Tab(site).error, "429::The server has too many clients.");
        site.pass(limits::clientSilence);
        QCOMPARE(Tab(site, "0").subscribe(channel), "");
    }

    void aWebSocketThatOnlyPingsIsClosed() {
        Site site;
        SocketTransport transport(site.protocol, true, site.stopwatch);
        server::Listener listener({}, true);
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        connect(&listener, &server::Listener::upgraded,
                [&](QWebSocket* socket) { transport.accept(socket, "here"); });
        QWebSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        socket.open(QUrl(QString("ws://127.0.0.1:%1/faye").arg(listener.serverPort())));
        QVERIFY(QSignalSpy(&socket, &QWebSocket::connected).wait(test::patience));

        site.now = limits::socketSilence - 1;
        transport.check();
        socket.sendTextMessage("[]");
        QVERIFY(QSignalSpy(&socket, &QWebSocket::textMessageReceived).wait(test::patience));
        ++site.now;
        transport.check();
        QTRY_VERIFY_WITH_TIMEOUT(socket.closeReason().contains("no message"), test::patience);
        QTRY_VERIFY_WITH_TIMEOUT(!transport.hasSockets(), test::patience);
    }

    void anAddressThatAsksTooFastWaits() {
        Site site;
        HttpTransport transport(site.protocol, true, site.stopwatch);
        server::Listener listener({}, true);
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        connect(&listener, &server::Listener::requested, [&](server::HttpExchange* exchange) {
            transport.serve(*exchange, exchange->request().url.path());
        });
        const auto statusFor = [&](const QByteArray& address) {
            QTcpSocket socket;
            socket.setProxy(QNetworkProxy::NoProxy);
            socket.connectToHost(QHostAddress::LocalHost, listener.serverPort());
            socket.write("OPTIONS /" + address + " HTTP/1.1\r\n\r\n");
            QSignalSpy(&socket, &QTcpSocket::disconnected).wait(test::patience);
            return socket.readLine().split(' ').value(1).toInt();
        };
        for (int asked = 0; asked < limits::requestsPerAddress.burst; ++asked) {
            QCOMPARE(statusFor("eager"), 200);
        }
        QCOMPARE(statusFor("other"), 200);
        QCOMPARE(statusFor("eager"), 429);
        site.now += 1000;
        QCOMPARE(statusFor("eager"), 200);
    }
};

QTEST_GUILESS_MAIN(BayeuxProtocolTest)
#include "bayeux_protocol_test.moc"
