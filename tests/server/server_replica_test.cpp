#include "backend/replica/token_file.h"
#include "tests/server/peers/raw_client.h"
#include "tests/support/files.h"
#include "tests/support/test_community.h"

#include <QDir>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

const QJsonObject settle{{"do", "settle"}};

QJsonObject post(const QString& body) {
    return {{"do", "post.create"}, {"body", body}};
}

QString say(const DataFolder& folder, const QStringList& arguments) {
    const Finished run = ctl(folder, arguments);
    return run.code == 0 ? run.out.trimmed() : verdict(run);
}

QString bodiesIn(const DataFolder& folder) {
    return column(askOnce(folder, {{"do", "post.list"}}).value("items").toArray(), "body").join(',');
}

QStringList samePlaceAs(const ServerProcess& server) {
    return {"--signup", "open", "--listen", QUrl(server.url()).authority()};
}

/// What a backup of a folder that is in use holds, while nothing is being written.
void copyFolder(const DataFolder& from, const DataFolder& to) {
    to.create();
    for (const QFileInfo& file : QDir(from.path).entryInfoList(QDir::Files)) {
        writeFile(to.path + '/' + file.fileName(), readFile(file.filePath()));
    }
}

struct OpenBatch : CtlProcess {
    explicit OpenBatch(const DataFolder& folder) : CtlProcess({"--data", folder.path, "batch"}) {}
};

} // namespace

class ServerReplicaTest : public QObject {
    Q_OBJECT

    const Folders m_stranded;
    std::unique_ptr<ServerProcess> m_otherCommunity;
    std::unique_ptr<CtlProcess> m_waiting;

private slots:
    /// `sync` takes 20 seconds to give up, which pass while the other tests run.
    void initTestCase() {
        ServerProcess server(m_stranded["server"]);
        QCOMPARE(verdict(signUp(m_stranded["kit"], server.url(), "kit")), "ok");
        server.stop();
        m_otherCommunity = std::make_unique<ServerProcess>(m_stranded["other"], samePlaceAs(server));
        QCOMPARE(verdict(ctl(m_stranded["kit"], {"post", "Mine"})), "ok");
        m_waiting = std::make_unique<CtlProcess>(QStringList{"--data", m_stranded["kit"].path, "sync"});
    }

    void plainCommandsOnlineAndOffline() {
        const Folders at;
        ServerProcess server(at["server"]);
        const Finished joined =
            join(at["kit"], {server.url(), "--register", "--handle", "kit", "--name", "Kit M"});
        VERIFY_CONTAINS(joined.out, QRegularExpression("^@kit at belfry://.*\nwaiting 0 · not sent 0\n$"));
        QCOMPARE(verdict(signUp(at["lee"], server.url(), "lee")), "ok");
        VERIFY_CONTAINS(say(at["lee"], {"member", "kit"}), "Kit M (@kit), admin");
        const QString topic = say(at["kit"], {"post", "Online"});
        QTRY_COMPARE_WITH_TIMEOUT(bodiesIn(at["server"]), "Online", patience);
        QCOMPARE(verdict(ctl(at["lee"], {"sync"})), "ok");
        VERIFY_CONTAINS(say(at["lee"], {"--as", "kit", "post", "Forged"}), "exit 4");
        VERIFY_CONTAINS(say(at["lee"], {"add-member", "max"}), "exit 4");
        server.stop();

        const Finished offline = ctl(at["lee"], {"reply", topic, "Offline"});
        QCOMPARE(offline.code, 0);
        VERIFY_CONTAINS(offline.err, "Saved here.");
        const QJsonObject reply{{"do", "reply.get"}, {"reply", offline.out.trimmed()}};
        QCOMPARE(askOnce(at["lee"], reply).value("pending"), true);
        VERIFY_CONTAINS(say(at["lee"], {"outbox"}),
                        QRegularExpression("reply.create .* pending\n +Offline$"));
        VERIFY_CONTAINS(say(at["kit"], {"invite"}), "exit 9: The server could not be reached.");

        const ServerProcess again(at["server"], samePlaceAs(server));
        VERIFY_CONTAINS(say(at["lee"], {"sync"}), "waiting 0 · not sent 0");
        QVERIFY(!askOnce(at["lee"], reply).contains("pending"));
        QCOMPARE(say(at["lee"], {"outbox"}), "Everything has been sent.");
        QCOMPARE(verdict(ctl(at["kit"], {"sync"})), "ok");
        QCOMPARE(say(at["kit"], {"unread"}), "1");
    }

    void anotherProgramsWriteHoldsUpOnlyWrites() {
        const Folders at;
        TestCommunity served({"ada"});
        const ServerProcess server(served.folder());
        for (const char* handle : {"kit", "lee"}) {
            QCOMPARE(verdict(signUp(at[handle], server.url(), handle)), "ok");
        }
        served.post("ada", "Before the lock");
        CtlProcess writer({"--data", at["kit"].path, "batch"});
        served.community().write([&](Transaction& /*tx*/) {
            writer.ask(post("Waits its turn"));
            QTRY_COMPARE_WITH_TIMEOUT(at["kit"].open().number("SELECT sent FROM outbox"), 1, patience);
            ctl(at["lee"], {"batch"}, jsonLine(post("Waits too")));
            QCOMPARE(bodiesIn(at["lee"]).contains("Before the lock"), true);
        });
        QCOMPARE(verdict(writer.ask(settle)), "ok");
        VERIFY_CONTAINS(bodiesIn(served.folder()), "Waits its turn");
    }

    void aRefusalIsToldAndKept() {
        const Folders at;
        TestCommunity served({"ada"});
        const ServerProcess server(served.folder());
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        served.set("ada", "block", "member", "kit");
        for (const char* text : {"First", "Second"}) {
            VERIFY_CONTAINS(say(at["kit"], {"message", "ada", text}), "exit 4: You cannot follow or message");
        }
        const QJsonArray refused = askOnce(at["kit"], {{"do", "outbox.list"}}).value("items").toArray();
        QCOMPARE(column(refused, "error"), QStringList(2, "forbidden"));

        served.set("ada", "block", "member", "kit", false);
        QCOMPARE(verdict(ctl(at["kit"], {"outbox", "--discard", column(refused, "id")[0]})), "ok");
        QCOMPARE(say(at["kit"], {"outbox", "--retry", column(refused, "id")[1]}),
                 "Everything has been sent.");
        QCOMPARE(column(served.list("ada", "message.list", {{"member", "kit"}}), "body"),
                 QStringList{"Second"});
    }

    void aDaysOutboxWaitsWhilePausedAndDrainsUnrefused() {
        constexpr int aDaysCommands = 3000;
        const Folders at;
        TestCommunity served(QStringList{});
        const ServerProcess server(served.folder());
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        VERIFY_CONTAINS(say(at["kit"], {"sync", "--pause"}), "working offline");
        QCOMPARE(ctl(at["kit"], {"batch"}, jsonLine(post(QString(500, 'x'))).repeated(aDaysCommands)).code,
                 0);
        QCOMPARE(verdict(askOnce(at["kit"], settle)), "offline: Sync is paused.");
        VERIFY_CONTAINS(verdict(askOnce(at["kit"], {{"do", "push.token"}})), "offline: Sync is paused");
        QCOMPARE(say(at["kit"], {"sync"}), "exit 9: Sync is paused.");
        QCOMPARE(served.get("member", "kit").value("posts"), 0);

        VERIFY_CONTAINS(say(at["kit"], {"sync", "--resume"}), "waiting 0 · not sent 0");
        QCOMPARE(served.get("member", "kit").value("posts"), aDaysCommands);
        // Nor was it put off: each command was decided at its first sending, so no outcome was sent twice.
        QCOMPARE(served.number("SELECT max(seq) - (SELECT min(seq) FROM posts) + 1 FROM outcomes"),
                 2 * aDaysCommands);
    }

    void oneProcessSyncsAndAnotherTakesOver() {
        const Folders at;
        const ServerProcess server(at["server"]);
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        auto first = std::make_unique<OpenBatch>(at["kit"]);
        QCOMPARE(verdict(first->ask(settle)), "ok");
        OpenBatch second(at["kit"]);
        second.ask(post("One"));
        QCOMPARE(verdict(second.ask(settle)), "ok");
        QCOMPARE(bodiesIn(at["server"]), "One");
        QCOMPARE(openSockets(*first), openSockets(second) + 1);

        copyFolder(at["kit"], at["copy"]);
        QCOMPARE(verdict(askOnce(at["copy"], settle)), "ok"); // the lock is not copied with its file

        first.reset();
        second.ask(post("Two"));
        QTRY_COMPARE_WITH_TIMEOUT(bodiesIn(at["server"]), "Two,One", patience);
    }

    void aProcessWithNoTokenLeavesItsCommandsToOneThatHas() {
        const Folders at;
        const ServerProcess server(at["server"]);
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        OpenBatch app(at["kit"]);
        QCOMPARE(verdict(app.ask(settle)), "ok");
        QVERIFY(QFile::remove(at["kit"].token()));
        QCOMPARE(verdict(ctl(at["kit"], {"post", "One"})), "ok");
        VERIFY_CONTAINS(say(at["kit"], {"sync"}), "waiting 0");
        app.finish();
        VERIFY_CONTAINS(say(at["kit"], {"sync"}), "exit 10: This device is not signed in");
    }

    void aLocalFolderIsServedWhileItIsWrittenTo() {
        const Folders at;
        TestCommunity local({"ada"});
        local.post("ada", "Before");
        const ServerProcess server(local.folder());
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        OpenBatch kit(at["kit"]);
        QCOMPARE(verdict(kit.ask(settle)), "ok");
        QCOMPARE(verdict(ctl(local.folder(), {"--as", "ada", "post", "Hi @kit"})), "ok");
        QTRY_COMPARE_WITH_TIMEOUT(kit.ask({{"do", "inbox.counts"}}).value("total"), 1, patience); // unasked
        QCOMPARE(bodiesIn(at["kit"]), "Hi @kit,Before");
    }

    void theSameCommunityAtANewAddress() {
        const Folders at;
        ServerProcess old(at["server"]);
        QCOMPARE(verdict(signUp(at["kit"], old.url(), "kit")), "ok");
        old.stop();
        QCOMPARE(verdict(ctl(at["kit"], {"post", "Meanwhile"})), "ok");
        QVERIFY(QDir().rename(at["server"].path, at["moved"].path));
        const ServerProcess moved(at["moved"], {"--tls", "auto"});
        const QString address = say(at["moved"], {"invite"}).remove(QRegularExpression("code=\\w+&"));
        VERIFY_CONTAINS(join(at["kit"], {address}).out, "waiting 0 · not sent 0");
        QCOMPARE(bodiesIn(at["moved"]), "Meanwhile");
    }

    void joiningHarmsNoFolder() {
        const Folders at;
        TestCommunity local;
        const ServerProcess server(at["server"]);
        VERIFY_CONTAINS(verdict(signUp(at["server"], server.url(), "kit")), "exit 5: This folder holds");
        VERIFY_CONTAINS(verdict(signUp(local.folder(), server.url(), "kit")), "exit 5: This folder holds");
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        const QString token = sync::readTokenFile(at["kit"]);
        VERIFY_CONTAINS(verdict(join(at["kit"], {server.url(), "--handle", "lee"})),
                        "exit 5: This copy is @kit's");
        VERIFY_CONTAINS(verdict(signUp(at["kit"], server.url(), "lee")), "exit 5: This copy is @kit's");
        VERIFY_CONTAINS(verdict(signUp(at["kit"], m_otherCommunity->url(), "kit")),
                        "exit 5: Another community");
        QCOMPARE(sync::readTokenFile(at["kit"]), token);
    }

    void aMemberWhomARestoredServerForgotRegistersAgain() {
        const Folders at;
        TestCommunity served({"ada"});
        ServerProcess(served.folder()).stop();
        copyFolder(served.folder(), at["backup"]);
        at["backup"].open().execute("UPDATE sealing SET secret = 'abcd'"); // as a backup from before seals
        ServerProcess server(served.folder());
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        QCOMPARE(ctl(at["kit"], {"batch"}, jsonLine(post("Kept")) + jsonLine(settle)).code, 0);
        server.stop();

        const ServerProcess restored(at["backup"], samePlaceAs(server));
        VERIFY_CONTAINS(say(at["kit"], {"sync"}), "exit 10");
        VERIFY_CONTAINS(signUp(at["kit"], restored.url(), "kit2").out, "@kit2 at");
        QCOMPARE(bodiesIn(at["backup"]), "Kept");
    }

    void bringingPosts() {
        const Folders at;
        TestCommunity local;
        const QString mine = local.post("kit", "Mine, @ada", {{"title", "Old"}});
        local.post("lee", "Not mine");
        TestCommunity served({"ada"});
        const ServerProcess server(served.folder());
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kat")), "ok");
        VERIFY_CONTAINS(say(at["kit"], {"bring", local.folder().path, "kit"}),
                        "(1 in all). To bring them, add --yes.");
        const QStringList bring{"bring", local.folder().path, "kit", "--yes"};
        QCOMPARE(say(at["kit"], bring), "Posts brought: 1. Here already: 0.");
        QCOMPARE(say(at["kit"], bring), "Posts brought: 0. Here already: 1.");
        QCOMPARE(verdict(ctl(at["kit"], {"sync"})), "ok");
        QCOMPARE(column(served.list({}, "post.list"), "author"), QStringList{"kat"});
        QCOMPARE(served.get("post", mine).value("created"), local.get("post", mine).value("created"));
        QCOMPARE(served.unread("ada"), 0);
    }

    void anotherCommunityAtTheAddressLeavesTheCopyAlone() {
        VERIFY_CONTAINS(verdict(m_waiting->finish()), QRegularExpression("^exit 9: .*Another community"));
        QCOMPARE(bodiesIn(m_stranded["kit"]), "Mine");
        QCOMPARE(bodiesIn(m_stranded["other"]), "");
    }
};

QTEST_GUILESS_MAIN(ServerReplicaTest)
#include "server_replica_test.moc"
