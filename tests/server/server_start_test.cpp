#include "app/server/options.h"
#include "backend/replica/token_file.h"
#include "tests/server/peers/raw_client.h"

#include <QTest>

#include <sys/resource.h>

#include <deque>

using namespace belfry;
using namespace belfry::test;

class ServerStartTest : public QObject {
    Q_OBJECT

private slots:
    void byDefaultOnlyThisComputerAndTheInvitedGetIn() {
        QCommandLineParser parser;
        server::describeOptions(parser);
        QVERIFY(parser.parse({"belfry-server"}));
        const server::Options options = server::readOptions(parser, Folders()["server"]);
        QCOMPARE(options.host, QHostAddress(QHostAddress::LocalHost));
        QCOMPARE(options.port, 7340);
        QCOMPARE(options.policy.signup, accounts::Signup::Invite);
        QVERIFY(options.policy.limitsRates && !options.isBehindProxy);
    }

    void itPrintsOneLineAndStopsCleanlyAmidClients() {
        const Folders at;
        ServerProcess server(at["server"]);
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        RawClient following(server.port());
        RawClient hashing(server.port());
        RawClient halfway(server.port());
        QVERIFY(following.follow(sync::readTokenFile(at["kit"])) && hashing.greet());
        halfway.write("GET / HT");
        hashing.send("sign_in", {{"handle", "kit"}, {"password", usualPassword}});

        const Finished stopped = server.stop();
        QCOMPARE(stopped.code, 0);
        QCOMPARE(stopped.out, QString("listening on ws://127.0.0.1:%1\n").arg(server.port()));
        QCOMPARE(stopped.err, "Invitation for the admin, good once: " + server.adminInvitation() + '\n');
        VERIFY_CONTAINS(following.refusal(), "closed 100");
        QVERIFY(!QFile::exists(at["server"].database() + "-wal"));
    }

    void badFlags_data() {
        QTest::addColumn<QString>("cause");
        for (const auto& [flags, cause] :
             {std::pair{"--listen example.invalid:80", "--listen takes"},
              {"--listen 127.0.0.1:70000", "--listen takes"},
              {"--listen 7340:", "--listen takes"},
              {"--listen 7340", "--listen takes"},
              {"--listen me@127.0.0.1:0", "--listen takes"},
              {"--tls auto --signup maybe", "--signup"},
              {"--tls on", "--tls is auto or off"},
              {"--tls-cert c.pem", "go together"},
              {"--tls auto --tls-cert c.pem --tls-key k.pem", "not both"},
              {"--tls-cert missing.pem --tls-key missing.pem", "missing.pem cannot be read"},
              {"--tls-cert /dev/null --tls-key /dev/null", "holds no certificate"},
              {"--tls auto --public-url ftp://127.0.0.1", "--public-url"},
              {"--rate-limit 5", "--rate-limit is on or off"},
              {"--data=", "--data needs a folder"},
              {"--data /dev/null/x", "cannot be made"},
              {"--port 1", "Unknown option"},
              {"now", "options only"}}) {
            QTest::newRow(flags) << cause;
        }
    }

    void badFlags() {
        QFETCH(const QString, cause);
        const Folders at;
        const Finished run = ServerProcess(at["server"], QString(QTest::currentDataTag()).split(' ')).stop();
        QCOMPARE(run.code, 1);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, cause);
        QVERIFY(!QFile::exists(at["server"].path));
    }

    void itNeedsAFreePortAndACommunityOfItsOwn() {
        const Folders at;
        const ServerProcess first(at["first"]);
        VERIFY_CONTAINS(
            verdict(ServerProcess(at["second"], {"--listen", QUrl(first.url()).authority()}).stop()),
            "cannot be listened on");
        QCOMPARE(verdict(signUp(at["kit"], first.url(), "kit")), "ok");
        VERIFY_CONTAINS(verdict(ServerProcess(at["kit"]).stop()), "not on a copy");
    }

    void aFullServerSaysSoAndRecovers() {
        constexpr int most = 48;
        const Folders at;
        // The first backup would take the few descriptors that are left for clients.
        const ServerProcess server(at["server"], {"--daily-backup", "off"}, [] {
            const rlimit files{most, most};
            setrlimit(RLIMIT_NOFILE, &files);
        });
        std::deque<RawClient> crowd;
        while (crowd.size() < most) {
            crowd.emplace_back(server.port());
        }
        VERIFY_CONTAINS(crowd.back().readResponse(), "as many connections as it can hold");
        QVERIFY(crowd.front().greet());
        crowd.clear();
        QVERIFY(QTest::qWaitFor([&] { return RawClient(server.port()).greet(); }, patience));
    }

    void addresses_data() {
        QTest::addColumn<QString>("reading");
        const QByteArray pin(64, 'a');
        QTest::newRow("example.org") << "wss://example.org";
        QTest::newRow(" localhost:7340 ") << "ws://localhost:7340";
        QTest::newRow("[::1]:7340") << "ws://[::1]:7340";
        QTest::newRow("HTTPS://example.org/a/b#c") << "wss://example.org/a/b";
        QTest::newRow("http://example.org") << "ws://example.org unprotected";
        QTest::newRow("ws://localhost.example.org") << "ws://localhost.example.org unprotected";
        QTest::newRow("belfry://example.org?plain=1") << "ws://example.org unprotected";
        QTest::newRow("belfry://example.org?plain=0") << "wss://example.org";
        QTest::newRow("wss://example.org?plain=1") << "wss://example.org";
        QTest::newRow("127.0.0.1:1?pin=" + pin) << "wss://127.0.0.1:1";
        for (const QByteArray& bad :
             QByteArrayList{"ftp://example.org", "ws://", "ws://me@example.org", "a b", "example.org?pin=abc",
                            "ws://example.org?pin=" + pin, "example.org?pin=" + pin + "%0A"}) {
            QTest::newRow(bad) << "invalid";
        }
    }

    void addresses() {
        const auto address = attempt([] { return Address::parse(QTest::currentDataTag()); });
        QTEST(address ? address->url.toString() + (address->isUnprotected() ? " unprotected" : "")
                      : errorName(address.failure().error),
              "reading");
        if (address) {
            QCOMPARE(Address::parse(address->link()).url, address->url);
            QCOMPARE(Address::parse(address->link()).pin, address->pin);
        }
    }

    void plainTextBeyondLoopbackNeedsConsent() {
        const Folders at;
        ServerProcess server(at["server"]);
        // This reaches the server on loopback, and is not a loopback address.
        const QString address = QString("ws://0.0.0.0:%1").arg(server.port());
        VERIFY_CONTAINS(verdict(signUp(at["kit"], address, "kit")), "exit 2: This address has no TLS");
        QCOMPARE(verdict(join(at["kit"], {address, "--register", "--handle", "kit", "--allow-plain"})), "ok");
        QVERIFY(!server.stop().err.contains("unencrypted"));
        VERIFY_CONTAINS(ServerProcess(at["server"], {"--public-url", address}).stop().err, "unencrypted");
    }
};

QTEST_GUILESS_MAIN(ServerStartTest)
#include "server_start_test.moc"
