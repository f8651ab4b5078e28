#include "backend/members/members.h"
#include "backend/posts/posts.h"
#include "tests/support/ctl_process.h"
#include "tests/support/disk_faults.h"
#include "tests/support/files.h"
#include "tests/support/test_community.h"

#include <QDir>
#include <QTest>
#include <fcntl.h>
#include <linux/securebits.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <unistd.h>

using namespace belfry;
using namespace belfry::test;

namespace {

/// Root ignores file modes through its capabilities. With this bit, the program starts without them.
void obeyFileModes() {
    if (geteuid() == 0 && prctl(PR_SET_SECUREBITS, SECBIT_NOROOT) != 0) {
        _exit(99);
    }
}

/// A community with one post, which nobody has open.
struct Closed {
    Closed() {
        Community community(folder);
        community.execute({}, CreateMember{"kit"});
        community.execute("kit", CreatePost{.body = "Kept"});
    }
    QStringList bodies() const {
        return column(ctl(folder, {"--json", "posts"}).answers().at(0)["items"].toArray(), "body");
    }

    QTemporaryDir directory;
    DataFolder folder{directory.path()};
};

bool isRefused(const Finished& run, const QString& reason) {
    return run.code == 8 && run.out.isEmpty() && run.err.contains(reason);
}

} // namespace

class StorageFaultsTest : public QObject {
    Q_OBJECT

private slots:
    void textThatArrivesInPiecesIsReadWhole() {
        TestCommunity c;
        std::array<int, 2> ends{};
        QCOMPARE(pipe2(ends.data(), O_CLOEXEC), 0);
        CtlProcess process({"--data", c.folder().path, "--as", "kit", "post"},
                           [&] { dup2(ends[0], STDIN_FILENO); });
        const auto isDrained = [&] {
            int waiting = 0;
            return ioctl(ends[0], FIONREAD, &waiting) == 0 && waiting == 0;
        };
        for (const char* piece : {"one ", "two ", "six."}) {
            QCOMPARE(write(ends[1], piece, 4), 4);
            QTRY_VERIFY_WITH_TIMEOUT(isDrained() || process.state() == QProcess::NotRunning, patience);
        }
        close(ends[0]);
        close(ends[1]);
        QCOMPARE(c.get("post", process.finish().out.trimmed()).value("body"), "one two six.");
    }

    void outputThatCannotBeWrittenIsAnError() {
        const TestCommunity c;
        const auto intoAFullDisk = [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); };
        QCOMPARE(ctl(c.folder(), {"members"}, {}, intoAFullDisk).code, 8);
        QCOMPARE(ctl(c.folder(), {"batch"}, jsonLine({{"do", "check"}}), intoAFullDisk).code, 8);
    }

    void anEmptiedFileIsNoNewCommunity() {
        const Closed c;
        QVERIFY(QFile::resize(c.folder.database(), 0));
        QVERIFY(isRefused(ctl(c.folder, {"add-member", "ada"}), "is damaged"));
        QCOMPARE(QFile(c.folder.database()).size(), 0);
    }

    void readOnly_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("folder") << ".";
        QTest::newRow("file") << "community.sqlite";
    }
    void readOnly() {
        QFETCH(QString, name);
        const Closed c;
        QFile target(c.directory.filePath(name));
        const QFile::Permissions writable = target.permissions();
        QVERIFY(
            target.setPermissions(writable & ~(QFile::WriteOwner | QFile::WriteUser | QFile::WriteGroup)));
        const Finished refused = ctl(c.folder, {"post", "Lost"}, {}, obeyFileModes);
        QVERIFY(target.setPermissions(writable));
        QVERIFY2(isRefused(refused, "read-only"), qPrintable(QString::number(refused.code) + refused.err));
        // Doing what the message says is enough.
        QCOMPARE(ctl(c.folder, {"post", "Later"}, {}, obeyFileModes).err, "");
        QCOMPARE(c.bodies(), QStringList({"Later", "Kept"}));
    }

    void aFolderThatCannotBeMade() {
        const Closed c;
        QVERIFY(isRefused(ctl({c.folder.database() + "/inside"}, {"add-member", "kit"}), "cannot be made"));
    }

    void aFullDiskKeepsWhatWasAcknowledged() {
        const Closed c;
        CtlProcess process({"--data", c.folder.path, "batch"}, fillTheDiskAt100Kilobytes);
        const auto post = [&](const QString& body) {
            return process.ask({{"as", "kit"}, {"do", "post.create"}, {"body", body}});
        };
        QCOMPARE(post("Fits").value("ok"), true);
        const QJsonObject refusal = post(QString(60'000, u'茶'));
        QCOMPARE(refusal["error"], "storage");
        QVERIFY(refusal["message"].toString().contains("full"));
        QCOMPARE(process.ask({{"as", "kit"}, {"do", "timeline.counts"}}).value("total"), 2);
        QVERIFY(process.finish().code >= 0);
        QCOMPARE(c.bodies(), QStringList({"Fits", "Kept"}));
        QCOMPARE(ctl(c.folder, {"check"}).code, 0);
    }

    void writingResumesOnceThereIsRoom() {
        TestCommunity c;
        const QJsonObject large{{"body", "@lee " + QString(60'000, 'x')}};
        c.number("PRAGMA max_page_count = 1"); // raised to the file's present size
        QVERIFY(c.send("kit", "post.create", large).value("message").toString().contains("is full"));
        c.number("PRAGMA max_page_count = 100000");
        QCOMPARE(c.outcome("kit", "post.create", large), "ok");
        QCOMPARE(c.unread("lee"), 1);
        QCOMPARE(c.drift(), 0);
    }

    void anUnusableFileIsLeftUntouched_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const auto after = [](const QString& sql, bool isOurs) {
            const Closed c;
            const QString file = isOurs ? c.folder.database() : c.directory.filePath("other");
            Database(file).execute(sql);
            return readFile(file);
        };
        const QByteArray whole = after("SELECT 1", true);
        QTest::newRow("text") << QByteArray("Dear diary, ").repeated(100) << "damaged";
        QTest::newRow("cut off") << whole.left(whole.size() / 2) << "damaged";
        QTest::newRow("overwritten") << whole.left(8192).leftJustified(whole.size(), 'x') << "damaged";
        QTest::newRow("newer") << after("PRAGMA user_version = 999", true) << "newer version";
        QTest::newRow("foreign") << after("CREATE TABLE notes (text)", false) << "not a Belfry";
        QTest::newRow("foreign, no tables") << after("PRAGMA application_id = 7", false) << "not a Belfry";
    }
    void anUnusableFileIsLeftUntouched() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        const QTemporaryDir directory;
        const DataFolder folder{directory.path()};
        writeFile(folder.database(), bytes);
        for (const QStringList& command :
             {QStringList{"add-member", "lee"}, {"check", "--repair"}, {"posts"}}) {
            const Finished run = ctl(folder, command);
            QVERIFY2(isRefused(run, reason), qPrintable(run.err));
        }
        const Finished batch = ctl(folder, {"batch"}, jsonLine({{"do", "check"}}));
        QCOMPARE(column(batch.answers(), "error"), QStringList{"storage"});
        QCOMPARE(batch.code, 8);
        QVERIFY(readFile(folder.database()) == bytes);
    }
};

QTEST_GUILESS_MAIN(StorageFaultsTest)
#include "storage_faults_test.moc"
