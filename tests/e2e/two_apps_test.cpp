#include "tests/e2e/pixels.h"
#include "tests/support/server_process.h"
#include "tests/support/test_community.h"
#include "tests/support/waiting.h"

#include <QDir>

using namespace belfry;
using namespace belfry::test;

namespace {

QString countersOf(const DataFolder& folder, const QString& post) {
    return fieldsOf(askOnce(folder, {{"do", "post.get"}, {"post", post}}), {"replies", "likes", "views"});
}

int waitingIn(const DataFolder& folder) {
    return askOnce(folder, {{"do", "sync.status"}}).value("pending").toInt(-1);
}

/// How many of its descriptors are TCP or UDP sockets.
int networkSocketsOf(const QProcess& process) {
    const QString proc = QString("/proc/%1/").arg(process.processId());
    QByteArray tables;
    for (const char* name : {"tcp", "tcp6", "udp", "udp6"}) {
        QFile table(proc + "net/" + name);
        tables += table.open(QFile::ReadOnly) ? table.readAll() : QByteArray();
    }
    const QFileInfoList descriptors = QDir(proc + "fd").entryInfoList(QDir::System | QDir::Files);
    return int(std::ranges::count_if(descriptors, [&](const QFileInfo& descriptor) {
        const QString inode = descriptor.symLinkTarget().section("socket:[", 1).section(']', 0, 0);
        return !inode.isEmpty() && tables.contains(' ' + inode.toLatin1() + ' ');
    }));
}

} // namespace

class TwoAppsTest : public QObject {
    Q_OBJECT

private slots:
    void aReplyWrittenOfflineReachesTheOtherTray() {
        const Folders folders;
        auto server = std::make_unique<ServerProcess>(folders["server"]);
        const QString listen = QString("127.0.0.1:%1").arg(server->port());
        QCOMPARE(verdict(signUp(folders["kit"], server->url(), "kit")), "ok");
        const QString topic =
            ctl(folders["kit"], {"post", "--title", "Which pot?", "Clay or iron?"}).out.trimmed();
        QCOMPARE(verdict(ctl(folders["kit"], {"sync"})), "ok");
        QCOMPARE(verdict(signUp(folders["lee"], server->url(), "lee")), "ok");
        server.reset();

        const App kit(folders["kit"]);
        COMPARE_SOON(kit.title(), "Community — Belfry");
        Pixels quietIcon;
        VERIFY_SOON(shows(quietIcon = kit.trayPixels(), tileGreen));
        const App lee(folders["lee"]);
        COMPARE_SOON(lee.title(), "Community — Belfry");
        VERIFY_SOON(lee.isFocused());

        // Topics, the first of them, and its reply box.
        App::press("ctrl+2");
        VERIFY_SOON((App::press("Return"), countersOf(folders["lee"], topic) == "0 0 1"));
        App::press("ctrl+r");
        App::type("Iron lasts");
        App::press("ctrl+Return");
        COMPARE_SOON(countersOf(folders["lee"], topic), "1 0 1");
        QVERIFY(waitingIn(folders["lee"]) > 0);
        QCOMPARE(kit.title(), "Community — Belfry");

        server = std::make_unique<ServerProcess>(folders["server"], QStringList{"--listen", listen});
        COMPARE_SOON(kit.title(), "(1) Community — Belfry");
        VERIFY_SOON(shows(kit.trayPixels(), badgeRed));
        COMPARE_SOON(popups::history(), QStringList{"lee replied to your topic: Iron lasts"});
        COMPARE_SOON(waitingIn(folders["lee"]), 0);

        popups::clickTopmost();
        COMPARE_SOON(kit.title(), "Community — Belfry");
        VERIFY_SOON(kit.trayPixels() == quietIcon);
        for (const char* copy : {"kit", "lee", "server"}) {
            COMPARE_SOON(countersOf(folders[copy], topic), "1 0 2");
            QCOMPARE(askOnce(folders[copy], {{"do", "check"}}).value("drift"), 0);
        }
    }

    void readingOnOneDeviceClearsTheOther() {
        const Folders folders;
        const ServerProcess server(folders["server"]);
        QCOMPARE(verdict(signUp(folders["desk"], server.url(), "kit")), "ok");
        QCOMPARE(verdict(join(folders["laptop"], {server.url(), "--handle", "kit"})), "ok");
        QCOMPARE(verdict(signUp(folders["lee"], server.url(), "lee")), "ok");
        const App desk(folders["desk"]);
        Pixels quietIcon;
        VERIFY_SOON(shows(quietIcon = desk.trayPixels(), tileGreen));
        COMPARE_SOON(networkSocketsOf(desk), 1);

        ctl(folders["lee"], {"message", "kit", "Tea at five?"});
        QCOMPARE(verdict(ctl(folders["lee"], {"sync"})), "ok");
        COMPARE_SOON(desk.title(), "(1) Community — Belfry");
        VERIFY_SOON(shows(desk.trayPixels(), badgeRed));
        COMPARE_SOON(popups::countOnScreen(), 1);

        for (const char* command : {"sync", "read", "sync"}) {
            QCOMPARE(verdict(ctl(folders["laptop"], {command})), "ok");
        }
        COMPARE_SOON(desk.title(), "Community — Belfry");
        VERIFY_SOON(desk.trayPixels() == quietIcon);
        COMPARE_SOON(popups::countOnScreen(), 0);
    }

    void theTrayCountsEveryCommunityAndAPopupOpensItsOwn() {
        const Folders folders;
        const DataFolder own = folders["kit"];
        const DataFolder joined{own.path + "/communities/2"};
        const ServerProcess server(folders["server"]);
        QCOMPARE(verdict(ctl(own, {"add-member", "me"})), "ok");
        QCOMPARE(verdict(askOnce(own, {{"do", "settings.set"}, {"as", "me"}, {"name", "Diary"}})), "ok");
        QCOMPARE(verdict(signUp(joined, server.url(), "kit")), "ok");
        QCOMPARE(verdict(signUp(folders["lee"], server.url(), "lee")), "ok");
        const App app(own);
        COMPARE_SOON(app.title(), "Diary — Belfry");
        COMPARE_SOON(networkSocketsOf(app), 1);

        ctl(folders["lee"], {"message", "kit", "Tea at six?"});
        QCOMPARE(verdict(ctl(folders["lee"], {"sync"})), "ok");
        VERIFY_SOON(shows(app.trayPixels(), badgeRed));
        VERIFY_SOON(popups::history().endsWith("lee sent you a message (Community): Tea at six?"));
        QCOMPARE(app.title(), "Diary — Belfry");

        popups::clickTopmost();
        COMPARE_SOON(app.title(), "Community — Belfry");
        VERIFY_SOON(!shows(app.trayPixels(), badgeRed));
    }

    void aLocalCommunityOpensNoConnection() {
        TestCommunity c;
        const App app(c.folder(), {"--as", "kit"});
        c.post("lee", "Hello @kit");
        COMPARE_SOON(app.title(), "(1) Community — Belfry");
        QCOMPARE(networkSocketsOf(app), 0);
    }
};

int main(int argc, char** argv) {
    enterVirtualDesktop(argv, Furnishing::TrayAndPopups);
    const QCoreApplication application(argc, argv);
    TwoAppsTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "two_apps_test.moc"
