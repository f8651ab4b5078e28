#include "app/server/log.h"
#include "backend/accounts/address.h"
#include "backend/replica/token_file.h"
#include "backend/requests/names.h"
#include "backend/store/database.h"
#include "tests/server/peers/raw_client.h"
#include "tests/server/peers/scrape.h"
#include "tests/support/disk_faults.h"
#include "tests/support/waiting.h"

using namespace belfry;
using namespace belfry::test;

namespace {

QStringList watched() {
    return {"--signup", "open", "--metrics", "127.0.0.1:0"};
}

qint64 labelled(const ServerProcess& server, const QString& name, const QString& label,
                const QString& value) {
    return scrape(server.metricsPort()).value(QString("%1{%2=\"%3\"}").arg(name, label, value), -1);
}

qint64 commandsThatWere(const ServerProcess& server, const QString& outcome) {
    return labelled(server, "belfry_commands_total", "outcome", outcome);
}

QJsonObject frameOfOne(const QJsonObject& command, const QString& id = newId()) {
    return {{"commands", QJsonArray{QJsonObject{{"id", id}, {"command", command}}}}};
}

QJsonObject postOf(const QString& body) {
    return {{"do", "post.create"}, {"body", body}};
}

} // namespace

class ServerMonitoringTest : public QObject {
    Q_OBJECT

private slots:
    void healthIsPublicAndChangesNothing() {
        const Folders at;
        const ServerProcess server(at["server"], watched());
        const auto head = [&] {
            return Database(at["server"].database())
                .value<QString>("SELECT seq || ' ' || position FROM head");
        };
        const auto before = head();
        QVERIFY(fetch(server.port(), "/healthz").endsWith("\r\n\r\nok\n"));
        QCOMPARE(healthOf(server.port()), "200");
        QCOMPARE(healthOf(server.metricsPort()), "200");
        QVERIFY(fetch(server.port(), "/healthz", {}, "HEAD").endsWith("\r\n\r\n"));
        VERIFY_CONTAINS(fetch(server.port(), "/healthz", {}, "DELETE"), " 405 ");
        QCOMPARE(head(), before);
    }

    void aFullDiskShowsInHealthMetricsAndTheLog() {
        const Folders at;
        ServerProcess server(at["server"], watched(), outliveFullDisk);
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        RawClient kit(server.port());
        QVERIFY(kit.follow(sync::readTokenFile(at["kit"])));

        QVERIFY(setDiskFull(server, true));
        COMPARE_SOON(healthOf(server.port()), "503");
        QVERIFY(!fetch(server.port(), "/healthz").contains(at["server"].path));
        kit.send("commands", frameOfOne(postOf("Unsaved words")));
        QCOMPARE(kit.receive("retry").value("error"), "storage");
        QCOMPARE(commandsThatWere(server, "put_off"), 1);
        QCOMPARE(commandsThatWere(server, "accepted"), 0);
        QVERIFY(scrape(server.metricsPort()).value("belfry_storage_faults_total") >= 2);

        QVERIFY(setDiskFull(server, false));
        COMPARE_SOON(healthOf(server.port()), "200");
        const QString log = server.stop().err;
        QCOMPARE(log.count(" warning storage_fault message=\"The disk that holds"), 1);
        QVERIFY(!log.contains("Unsaved"));
    }

    void aDeletedDatabaseIsUnhealthy() {
        const Folders at;
        ServerProcess server(at["server"]);
        QVERIFY(QFile::remove(at["server"].database()));
        QCOMPARE(healthOf(server.port()), "503");
        VERIFY_CONTAINS(server.stop().err, "has been moved or deleted");
    }

    void metricsAreOnlyOnTheirOwnPort() {
        const Folders at;
        const ServerProcess plain(at["plain"]);
        QCOMPARE(openSockets(plain), 1);
        VERIFY_CONTAINS(fetch(plain.port(), "/metrics"), " 404 ");

        const ServerProcess server(at["server"], watched());
        VERIFY_CONTAINS(fetch(server.port(), "/metrics"), " 404 ");
        VERIFY_CONTAINS(fetch(server.metricsPort(), "/faye"), " 404 ");
        VERIFY_CONTAINS(fetch(server.metricsPort(), "/metrics", {}, "POST"), " 405 ");
        QVERIFY(!RawClient(server.metricsPort()).greet());
        COMPARE_SOON(openSockets(server), 2);

        const QString taken = QString("127.0.0.1:%1").arg(server.metricsPort());
        const Finished second = ServerProcess(at["second"], {"--metrics", taken}).stop();
        QCOMPARE(second.out, "");
        VERIFY_CONTAINS(verdict(second), "cannot be listened on for metrics");
    }

    void metricsAreInTheTextFormat() {
        const Folders at;
        const ServerProcess server(at["server"], watched());
        const QString response = fetch(server.metricsPort(), "/metrics");
        VERIFY_CONTAINS(response, "Content-Type: text/plain; version=0.0.4");
        const QRegularExpression families(
            R"(\A(# HELP ([a-z_]+) .+\n# TYPE \2 (gauge|counter)\n(\2(\{[a-z]+=\x22\w+\x22\})? \d+\n)*)+\z)");
        QVERIFY2(families.match(response.section("\r\n\r\n", 1)).hasMatch(), qPrintable(response));
    }

    void metricsFollowTheTraffic() {
        const Folders at;
        const ServerProcess server(at["server"], watched());
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        RawClient kit(server.port());
        RawClient stranger(server.port());
        QVERIFY(kit.follow(sync::readTokenFile(at["kit"])) && stranger.greet());
        COMPARE_SOON(labelled(server, "belfry_connections", "state", "signed_in"), 1);
        QCOMPARE(labelled(server, "belfry_connections", "state", "signing_in"), 1);

        const QJsonObject post = frameOfOne(postOf("Hello"));
        kit.send("commands", post);
        kit.send("commands", post);
        kit.send("commands", frameOfOne({{"do", "post.delete"}, {"post", newId()}}));
        kit.send("settle", {{"ticket", 1}});
        QCOMPARE(kit.receive("settled").value("type"), "settled");
        for (const char* outcome : {"accepted", "repeated", "refused"}) {
            QCOMPARE(commandsThatWere(server, outcome), 1);
        }
        QCOMPARE(labelled(server, "belfry_command_refusals_total", "error", "not_found"), 1);

        stranger.send("sign_in", {{"token", "guess"}});
        VERIFY_CONTAINS(stranger.refusal(), "unauthorized");
        QCOMPARE(labelled(server, "belfry_connections_ended_total", "cause", "unauthorized"), 1);
        QCOMPARE(labelled(server, "belfry_connections", "state", "signing_in"), 0);
        fetch(server.port(), "/nowhere");
        QCOMPARE(labelled(server, "belfry_http_responses_total", "status", "404"), 1);

        QCOMPARE(labelled(server, "belfry_database_bytes", "file", "wal"),
                 QFileInfo(at["server"].database() + "-wal").size());
        const auto values = scrape(server.metricsPort());
        QCOMPARE(values["belfry_head_seq"], Database(at["server"].database()).number("SELECT seq FROM head"));
        QCOMPARE(values.value("belfry_jobs", -1), 0);
        QVERIFY(values["process_resident_memory_bytes"] > 1'000'000);
        QVERIFY(values["belfry_heap_bytes"] > 100'000);

        for (int accepted = 2; accepted <= 5; ++accepted) { // each brings a batch, which is left unread
            kit.send("commands", frameOfOne(postOf("More")));
            COMPARE_SOON(commandsThatWere(server, "accepted"), accepted);
        }
        QCOMPARE(labelled(server, "belfry_connections", "state", "stalled"), 1);
    }

    void aValueCannotLeaveItsQuotes() {
        const QByteArray line =
            server::logLine(server::LogLevel::Info,
                            {"seen", {{"a", "x\"\r\n\x1b\\ b=\u2028"}, {"b", "plain"}, {"c", "end\n"}}});
        QCOMPARE(line.mid(line.indexOf(' ')),
                 " info seen a=\"x\\u0022\\u000d\\u000a\\u001b\\u005c b=\\u2028\" "
                 "b=plain c=\"end\\u000a\"");
    }

    void nothingPrivateOrForgedReachesTheLogOrTheMetrics() {
        const Folders at;
        ServerProcess server(at["server"], watched() + QStringList{"--log-level", "info", "--behind-proxy"});
        const QString forgery = "PRIVATE\n2030-01-01T00:00:00.000Z info following member=ada";
        QCOMPARE(verdict(signUp(at["ada"], server.adminInvitation(), "ada")), "ok");
        const QString invitation = ctl(at["ada"], {"invite"}).out;
        QCOMPARE(verdict(signUp(at["kit"], invitation, "kit")), "ok");
        QCOMPARE(verdict(ctl(at["kit"], {"message", "ada", forgery})), "ok");
        QCOMPARE(verdict(ctl(at["kit"], {"post", forgery})), "ok");
        QCOMPARE(verdict(ctl(at["kit"], {"sync"})), "ok");
        const QByteArray token = sync::readTokenFile(at["kit"]).toUtf8();
        const QByteArray pushToken = askOnce(at["kit"], {{"do", "push.token"}})["token"].toString().toUtf8();

        // Each of these is refused, and most of the refusals quote what was sent.
        const std::vector<std::pair<QString, QJsonObject>> frames{
            {forgery, {}},
            {"error", {{"error", forgery}, {"message", forgery}}},
            {"ask", {{"request", QJsonObject{{"do", forgery}}}}},
            {"commands", frameOfOne(postOf(forgery), forgery)}};
        for (const auto& [type, fields] : frames) {
            RawClient client(server.port());
            QVERIFY(client.follow(token));
            client.send(type, fields);
            QVERIFY(client.refusal() != "ok");
        }
        RawClient mistyped(server.port());
        QVERIFY(mistyped.greet("X-Forwarded-For: PRIVATE member=ada\r\nSec-WebSocket-Protocol: PRIVATE{}\r\n"
                               "Origin: PRIVATE\r\n"));
        mistyped.send("sign_in", {{"handle", usualPassword}, {"password", forgery}, {"device", forgery}});
        VERIFY_CONTAINS(mistyped.refusal(), "unauthorized");
        VERIFY_CONTAINS(fetch(server.port(), "/files/PRIVATE", "Authorization: Bearer " + token + "\r\n"),
                        " 400 ");
        VERIFY_CONTAINS(fetch(server.port(), "/faye?message=" + pushToken), " 400 ");
        VERIFY_CONTAINS(fetch(server.port(), "/PRIVATE%0A", "X-Forwarded-For: 192.0.2.7\r\n"), " 404 ");

        const QString metrics = fetch(server.metricsPort(), "/metrics");
        const Finished run = server.stop();
        QCOMPARE(run.out, "listening on " + server.url() + '\n');
        QStringList lines = run.err.split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.takeFirst().startsWith("Metrics, "));
        QCOMPARE(lines.takeFirst(), "Invitation for the admin, good once: " + server.adminInvitation());
        const QString log = lines.join('\n');
        for (const QString& secret :
             QStringList{usualPassword, token, pushToken, sync::readTokenFile(at["ada"]), "PRIVATE",
                         "2030-01-01T00:00:00", Address::parse(invitation).invitation,
                         Address::parse(server.adminInvitation()).invitation}) {
            QVERIFY2(!log.contains(secret, Qt::CaseInsensitive), qPrintable(secret + " in " + log));
            QVERIFY2(!metrics.contains(secret, Qt::CaseInsensitive), qPrintable(secret + " in " + metrics));
        }
        const QRegularExpression form(
            R"(\A\d{4}-\S+Z (info|warning) [a-z_]+( [a-z]+=(\S+|\x22[^\x22]*\x22))*\z)");
        for (const QString& line : std::as_const(lines)) {
            QVERIFY2(form.match(line).hasMatch(), qPrintable(line));
        }
        for (const char* expected :
             {"info started version=", "following address=127.0.0.1 member=kit from=cursor",
              "account_request address=127.0.0.1 member=ada do=invitation.create",
              "connection_ended address=127.0.0.1 member=kit cause=invalid",
              "connection_ended address=unknown cause=unauthorized",
              "http_refused address=192.0.2.7 status=404", "info stopping"}) {
            VERIFY_CONTAINS(log, expected);
        }
    }
};

QTEST_GUILESS_MAIN(ServerMonitoringTest)
#include "server_monitoring_test.moc"
