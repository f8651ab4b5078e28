#include "app/server/options.h"
#include "tests/server/peers/front.h"
#include "tests/server/peers/scrape.h"
#include "tests/support/server_process.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

class ServerEnvironmentTest : public QObject {
    Q_OBJECT

    struct Chosen {
        DataFolder folder;
        server::Monitoring monitoring;
        server::Options options;
    };

    /// Each is `NAME=value`.
    void setVariables(const QStringList& assignments) {
        for (const QString& assignment : assignments) {
            m_variables << assignment.section('=', 0, 0).toUtf8();
            qputenv(m_variables.last().constData(), assignment.section('=', 1).toUtf8());
        }
    }

    static Chosen chosenWith(const QStringList& flags) {
        QCommandLineParser parser;
        server::describeOptions(parser);
        parser.process(QStringList{"belfry-server"} + flags);
        const DataFolder folder = server::readFolder(parser);
        return {folder, server::readMonitoring(parser), server::readOptions(parser, folder)};
    }

    QByteArrayList m_variables;

private slots:
    void cleanup() {
        for (const QByteArray& name : std::exchange(m_variables, {})) {
            qunsetenv(name.constData());
        }
    }

    void everyFlagHasAVariable() {
        const Folders at;
        setVariables({"BELFRY_DATA=" + at["server"].path, "BELFRY_LISTEN=127.0.0.2:81",
                      "BELFRY_SIGNUP=closed", "BELFRY_TLS=auto", "BELFRY_PUBLIC_URL=https://example.org/tea",
                      "BELFRY_BEHIND_PROXY=on", "BELFRY_FILE_QUOTA=2", "BELFRY_RATE_LIMIT=off",
                      "BELFRY_METRICS=127.0.0.3:82", "BELFRY_LOG_LEVEL=info"});
        const auto [folder, monitoring, options] = chosenWith({});
        QCOMPARE(folder.path, at["server"].path);
        QCOMPARE(options.host, QHostAddress("127.0.0.2"));
        QCOMPARE(options.port, 81);
        QCOMPARE(options.policy.signup, accounts::Signup::Closed);
        QCOMPARE(options.policy.fileQuota, 2 * 1024 * 1024);
        QCOMPARE(options.publicAddress.value_or(Address()).url, QUrl("wss://example.org/tea"));
        QVERIFY(options.tls && options.isBehindProxy && !options.policy.limitsRates);
        QCOMPARE(monitoring.metrics.value_or(server::Endpoint()).port, 82);
        QCOMPARE(monitoring.logLevel, server::LogLevel::Info);
    }

    void aFlagWinsEvenOverABadValue() {
        setVariables(
            {"BELFRY_DATA=there", "BELFRY_SIGNUP=open", "BELFRY_LISTEN=bad", "BELFRY_BEHIND_PROXY=off"});
        const Chosen chosen = chosenWith(
            {"--data", "here", "--signup", "invite", "--listen", "127.0.0.1:83", "--behind-proxy"});
        QCOMPARE(chosen.folder.path, "here");
        QCOMPARE(chosen.options.policy.signup, accounts::Signup::Invite);
        QCOMPARE(chosen.options.port, 83);
        QVERIFY(chosen.options.isBehindProxy);
    }

    void emptyAndOffMeanTheDefault() {
        setVariables({"BELFRY_SIGNUP=", "BELFRY_METRICS=", "BELFRY_BEHIND_PROXY=0"});
        const Chosen chosen = chosenWith({});
        QCOMPARE(chosen.options.policy.signup, accounts::Signup::Invite);
        QVERIFY(!chosen.monitoring.metrics && !chosen.options.isBehindProxy);
    }

    void aFlagChoosesBetweenTheWaysOfTls() {
        const Folders at;
        const Certificate own(at["own"], {});
        const auto shown = [](const QStringList& flags) {
            return chosenWith(flags).options.tls.value_or(QSslConfiguration()).localCertificate();
        };
        setVariables({"BELFRY_DATA=" + at["server"].path, "BELFRY_TLS_CERT=" + own.file,
                      "BELFRY_TLS_KEY=" + own.keyFile});
        QCOMPARE(shown({}), own.tls().localCertificate());
        QVERIFY(shown({"--tls", "off"}).isNull());
        setVariables({"BELFRY_TLS=auto"});
        QCOMPARE(shown({"--tls-cert", own.file}), own.tls().localCertificate());
    }

    void theProgramReadsThem() {
        const Folders at;
        setVariables({"BELFRY_SIGNUP=open", "BELFRY_METRICS=127.0.0.1:0", "BELFRY_LOG_LEVEL=info"});
        ServerProcess server(at["server"], {});
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        QVERIFY(scrape(server.metricsPort()).contains("belfry_head_seq"));
        VERIFY_CONTAINS(server.stop().err, "member=kit");
    }

    void badValuesAreNamed_data() {
        QTest::addColumn<QString>("cause");
        for (const auto& [assignments, cause] :
             {std::pair{"BELFRY_SIGNUP=maybe", "BELFRY_SIGNUP: Sign-up is one of"},
              {"BELFRY_TLS=on", "BELFRY_TLS is auto or off"},
              {"BELFRY_TLS_CERT=c.pem", "BELFRY_TLS_CERT and --tls-key go together"},
              {"BELFRY_TLS_CERT=c.pem BELFRY_TLS_KEY=k.pem", "Check BELFRY_TLS_CERT and BELFRY_TLS_KEY"},
              {"BELFRY_TLS=auto BELFRY_TLS_CERT=c.pem BELFRY_TLS_KEY=k.pem",
               "BELFRY_TLS or certificate files"},
              {"BELFRY_PUBLIC_URL=ftp://127.0.0.1", "BELFRY_PUBLIC_URL: "},
              {"BELFRY_BEHIND_PROXY=nginx", "BELFRY_BEHIND_PROXY is on or off"},
              {"BELFRY_FILE_QUOTA=1G", "BELFRY_FILE_QUOTA takes"},
              {"BELFRY_RATE_LIMIT=5", "BELFRY_RATE_LIMIT is on or off"},
              {"BELFRY_TLS=auto BELFRY_METRICS=127.0.0.1", "BELFRY_METRICS takes an IP address and a port"},
              {"BELFRY_LOG_LEVEL=loud", "BELFRY_LOG_LEVEL is warning or info"}}) {
            QTest::newRow(assignments) << cause;
        }
    }

    void badValuesAreNamed() {
        QFETCH(const QString, cause);
        const Folders at;
        setVariables(QString(QTest::currentDataTag()).split(' '));
        const Finished run = ServerProcess(at["server"], {}).stop();
        QCOMPARE(run.code, 1);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, cause);
        QVERIFY(!QFile::exists(at["server"].path));
    }
};

QTEST_GUILESS_MAIN(ServerEnvironmentTest)
#include "server_environment_test.moc"
