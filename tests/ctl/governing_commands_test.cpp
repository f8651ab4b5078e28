#include "tests/support/server_process.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

class GoverningCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void moderatingFromAReplica() {
        const Folders at;
        const ServerProcess server(at["server"]);
        QCOMPARE(verdict(signUp(at["ada"], server.url(), "ada")), "ok");
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        QCOMPARE(verdict(ctl(at["kit"], {"add-channel", "tea"})), "ok");
        const QString post = ctl(at["kit"], {"post", "Buy now"}).out.trimmed();
        VERIFY_CONTAINS(verdict(ctl(at["kit"], {"audit"})), "Only a moderator or the admin");
        VERIFY_CONTAINS(verdict(ctl(at["ada"], {"edit-channel", "tea", "--archived", "yes"})),
                        "“on” or “off”");

        for (const QStringList& command :
             QList<QStringList>{{"sync"},
                                {"report", post, "An advert"},
                                {"move", post, "tea"},
                                {"pin", post},
                                {"lock", post},
                                {"edit-channel", "tea", "--name", "leaves", "--archived", "on"},
                                {"suspend", "kit"},
                                {"suspend", "kit", "--undo"},
                                {"role", "kit", "moderator"}}) {
            QCOMPARE(verdict(ctl(at["ada"], command)), "ok");
        }
        const QString queue = ctl(at["ada"], {"reports"}).out;
        VERIFY_CONTAINS(queue, "@ada reported @kit's post " + post + "\n    An advert\n    “Buy now”");
        QCOMPARE(ctl(at["ada"], {"reports", "--dismiss", queue.section("  ", 1, 1)}).out,
                 "There are no reports.\n");
        const QString log = ctl(at["kit"], {"audit"}).out;
        QCOMPARE(log.count('\n'), 8);
        VERIFY_CONTAINS(log, "@ada renamed #tea to #leaves. @ada archived #tea.");
        QCOMPARE(ctl(at["kit"], {"audit", "--before", "3"}).out.count('\n'), 2);
    }

    void changingResettingAndLeaving() {
        const Folders at;
        const ServerProcess server(at["server"]);
        QCOMPARE(verdict(signUp(at["ada"], server.url(), "ada")), "ok");
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        QCOMPARE(verdict(join(at["laptop"], {server.url(), "--handle", "kit"})), "ok");
        QCOMPARE(ctl(at["kit"], {"devices"}).out.count('\n'), 2);

        const QStringList change{"password", "--password-stdin"};
        VERIFY_CONTAINS(verdict(ctl(at["kit"], change, usualPassword)), "and then the new one");
        QCOMPARE(verdict(ctl(at["kit"], change, QByteArray(usualPassword) + "\nsomething else\n")), "ok");
        QCOMPARE(ctl(at["kit"], {"devices"}).out.count('\n'), 1);
        VERIFY_CONTAINS(verdict(ctl(at["laptop"], {"sync"})), "no longer signed in");

        const QString reset = ctl(at["ada"], {"invite", "kit", "--reset", "--days", "1"}).out;
        QCOMPARE(verdict(join(at["kit"], {reset}, "a third password")), "ok");
        QCOMPARE(verdict(join(at["laptop"], {server.url()}, "a third password")), "ok");

        QCOMPARE(verdict(ctl(at["kit"], {"delete-account", "kit"})), "ok");
        VERIFY_CONTAINS(verdict(join(at["laptop"], {server.url()}, "a third password")), "password is wrong");
    }
};

QTEST_GUILESS_MAIN(GoverningCommandsTest)
#include "governing_commands_test.moc"
