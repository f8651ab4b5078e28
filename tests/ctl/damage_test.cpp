#include "backend/backup/automatic_backups.h"
#include "backend/files/contents.h"
#include "tests/support/files.h"
#include "tests/support/server_process.h"
#include "tests/support/test_community.h"

#include <QDir>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

constexpr qint64 anHour = qint64{60} * 60 * 1000;

QString say(const DataFolder& folder, const QStringList& arguments) {
    const Finished run = ctl(folder, arguments);
    return run.code == 0 ? run.out.trimmed() : verdict(run);
}

void overwriteRootOf(const DataFolder& folder, const QString& table) {
    const qint64 page = folder.open().number("SELECT rootpage FROM sqlite_schema WHERE name = ?", {table});
    const qint64 pageSize = folder.open().number("PRAGMA page_size");
    writeFile(
        folder.database(),
        readFile(folder.database()).replace((page - 1) * pageSize, pageSize, QByteArray(pageSize, 'x')));
}

void flipBitIn(const DataFolder& folder, const QByteArray& text) {
    QByteArray bytes = readFile(folder.database());
    bytes[bytes.indexOf(text)] ^= 1;
    writeFile(folder.database(), bytes);
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void aDamagedReplicaKeepsItsOutboxAndFetchesTheRest_data() {
        QTest::addColumn<QString>("table");
        QTest::newRow("cut off") << "";
        QTest::newRow("posts") << "posts";
        QTest::newRow("members") << "members";
    }

    void aDamagedReplicaKeepsItsOutboxAndFetchesTheRest() {
        QFETCH(const QString, table);
        const Folders at;
        TestCommunity served({"ada"});
        const ServerProcess server(served.folder());
        QCOMPARE(verdict(signUp(at["kit"], server.url(), "kit")), "ok");
        QCOMPARE(served.number("PRAGMA page_size"), qint64(PageSize::Small));
        QCOMPARE(at["kit"].open().number("PRAGMA page_size"), qint64(PageSize::Large));
        say(at["kit"], {"sync", "--pause"});
        writeFile(at["notes"].path, "Notes");
        say(at["kit"], {"post", "Unsent", "--attach", at["notes"].path});
        say(at["kit"], {"sync", "--resume"});
        say(at["kit"], {"sync", "--pause"});
        say(at["kit"], {"post", "Stranded"});
        if (table.isEmpty()) {
            QFile::resize(at["kit"].database(),
                          QFileInfo(at["kit"].database()).size() - qint64(PageSize::Large));
        } else {
            overwriteRootOf(at["kit"], table);
        }

        VERIFY_CONTAINS(ctl(at["kit"], {"posts"}).err, "has been repaired");
        say(at["kit"], {"sync", "--resume"});
        VERIFY_CONTAINS(say(at["kit"], {"sync"}), "waiting 0 · not sent 0");
        QCOMPARE(column(served.list({}, "post.list"), "body"), QStringList({"Stranded", "Unsent"}));
        QCOMPARE(askOnce(at["kit"], {{"do", "post.list"}}).value("items").toArray(),
                 served.list({}, "post.list"));
        QCOMPARE(verdict(ctl(at["kit"], {"check"})), "ok");
    }

    void whatIsDerivedIsMadeAnew_data() {
        QTest::addColumn<QString>("table");
        for (const char* name :
             {"search_index_data", "search_index_content", "posts_in_order", "unread_counts"}) {
            QTest::newRow(name) << name;
        }
    }

    void whatIsDerivedIsMadeAnew() {
        QFETCH(const QString, table);
        const Folders at;
        say(at["tea"], {"add-member", "kit"});
        say(at["tea"], {"post", "Oolong"});
        overwriteRootOf(at["tea"], table);
        VERIFY_CONTAINS(say(at["tea"], {"check"}), "check --repair");
        QCOMPARE(verdict(ctl(at["tea"], {"check", "--repair"})), "ok");
        VERIFY_CONTAINS(say(at["tea"], {"search", "oolong"}), "Oolong");
    }

    void aLogThatIsLostAfterAPauseLosesNothing() {
        const Folders at;
        CtlProcess batch({"--data", at["tea"].path, "batch"});
        batch.ask({{"do", "member.create"}, {"handle", "kit"}});
        batch.ask({{"do", "post.create"}, {"as", "kit"}, {"body", "Kept"}});
        const QString log = at["tea"].database() + "-wal";
        QTRY_COMPARE_WITH_TIMEOUT(QFileInfo(log).size(), 0, patience);
        batch.kill();
        batch.waitForFinished();
        QFile::remove(log);
        VERIFY_CONTAINS(say(at["tea"], {"posts"}), "Kept");
    }

    void aFlippedBitInAFileIsNoticedAndHealed() {
        const Folders at;
        const QByteArray bytes = "The minutes of our meeting";
        const QString hash = files::hashOf(bytes);
        writeFile(at["minutes"].path, bytes);
        say(at["tea"], {"add-member", "kit"});
        say(at["tea"], {"post", "See these", "--attach", at["minutes"].path});
        say(at["tea"], {"export", at["sound"].path});
        flipBitIn(at["tea"], bytes);

        const Finished check = ctl(at["tea"], {"check"});
        QCOMPARE(check.code, 1);
        VERIFY_CONTAINS(check.out, hash);
        VERIFY_CONTAINS(say(at["tea"], {"save", hash, at["saved"].path}), "is damaged");
        VERIFY_CONTAINS(say(at["tea"], {"backup", at["backup"].path}), "Damaged files: 1");
        VERIFY_CONTAINS(say(at["tea"], {"export", at["archive"].path}), "or are damaged: 1");
        writeFile(at["sound"].path,
                  readFile(at["sound"].path).replace(bytes.toBase64(), bytes.toUpper().toBase64()));
        VERIFY_CONTAINS(say(at["copy"], {"import", "belfry", at["sound"].path}), "or holds damaged: 1");
        VERIFY_CONTAINS(say(at["copy"], {"posts"}), "See these");

        askOnce(at["tea"], {{"do", "file.add"}, {"as", "kit"}, {"path", at["minutes"].path}});
        QCOMPARE(verdict(ctl(at["tea"], {"check"})), "ok");
    }

    void aReplicaAndItsServerHealEachOthersFiles() {
        const Folders at;
        const QByteArray bytes = "The minutes of our meeting";
        writeFile(at["minutes"].path, bytes);
        ServerProcess first(at["server"]);
        QCOMPARE(verdict(signUp(at["kit"], first.url(), "kit")), "ok");
        say(at["kit"], {"post", "See these", "--attach", at["minutes"].path});
        first.stop();
        flipBitIn(at["server"], bytes);

        const ServerProcess second(at["server"], {"--listen", QUrl(first.url()).authority()});
        say(at["kit"], {"post", "Again", "--attach", at["minutes"].path});
        QCOMPARE(verdict(ctl(at["server"], {"check"})), "ok");
        flipBitIn(at["kit"], bytes);
        QCOMPARE(say(at["kit"], {"save", files::hashOf(bytes), at["saved"].path}), "");
        QCOMPARE(readFile(at["saved"].path), bytes);
    }

    void lookingAtTheDatabaseDropsNoLock() {
        TestCommunity c;
        c.must("kit", "file.add", {{"path", c.folder().database()}});
        c.post("kit", "Before");
        say(c.folder(), {"posts"}); // as the last to close it, this would delete the log
        c.post("kit", "After");
        VERIFY_CONTAINS(say(c.folder(), {"posts"}), "After");
    }

    void aFolderOnTheNetworkIsToldFromALocalOne() {
        QVERIFY(isNetworkFileSystem("nfs4") && isNetworkFileSystem("cifs"));
        QVERIFY(!isNetworkFileSystem("ext4") && !isNetworkFileSystem("overlay"));
    }

    void theDatabaseAndItsBackupsAreTheOwnersAloneInAnyFolder() {
        const Folders at;
        QDir().mkpath(at["tea"].path);
        say(at["tea"], {"add-member", "kit"});
        QVERIFY(isOwnersAlone(at["tea"].database()));
        QFile::setPermissions(at["tea"].database(),
                              QFile::permissions(at["tea"].database()) | QFile::ReadOther);

        const ServerProcess server(at["tea"]);
        QTRY_COMPARE_WITH_TIMEOUT(backup::dailiesOf(at["tea"].database()).size(), 1, patience);
        for (const QString& file :
             {at["tea"].database(), at["tea"].database() + "-wal", at["tea"].database() + "-shm",
              backup::dailiesOf(at["tea"].database()).first().path}) {
            QVERIFY2(isOwnersAlone(file), qPrintable(file));
        }
    }

    void aBackupFromBeforeAMigrationExpires() {
        const Folders at;
        at["tea"].create();
        writeFile(at["tea"].database(), readFile(QFINDTESTDATA("../stored/7/served.sqlite")));
        say(at["tea"], {"posts"});
        const QDir shelf(at["tea"].path + "/backups");
        for (const auto& [days, stays] : {std::pair{13, true}, {15, false}}) {
            QFile backup(shelf.entryInfoList({"schema-7-*"}).value(0).filePath());
            QVERIFY(backup.open(QFile::Append));
            backup.setFileTime(QDateTime::currentDateTime().addDays(-days), QFile::FileModificationTime);
            backup.close();
            say(at["tea"], {"posts"});
            QCOMPARE(backup.exists(), stays);
        }
    }

    void deletedWordsLeaveTheSearchIndexWithinADay() {
        TestCommunity c;
        c.postMany("kit", 50);
        c.must("kit", "post.delete", {{"post", c.post("kit", "xylophonist")}});
        c.must("kit", "post.edit", {{"post", c.post("kit", "zeppelin")}, {"body", "Other"}});
        const auto isOnDisk = [&](const char* word) {
            c.community().settle();
            c.community().checkpoint();
            return readFile(c.folder().database()).contains(word);
        };
        QVERIFY(isOnDisk("lophonist"));
        c.now += 13 * anHour;
        QVERIFY(!isOnDisk("lophonist") && !isOnDisk("ppelin"));
        QCOMPARE(c.drift(), 0);
    }

    void attachingStripsAPictureAndAsksAboutAVideo() {
        const Folders at;
        say(at["tea"], {"add-member", "kit"});
        const QByteArray head = QByteArray::fromHex("47494638396101000100800000000000ffffff");
        const QByteArray frame = QByteArray::fromHex("2c00000000010001000002024401003b");
        writeFile(at["a.gif"].path, head + "!\xfe\x05Paris" + '\0' + frame);
        say(at["tea"], {"post", "Look", "--attach", at["a.gif"].path});
        QCOMPARE(say(at["tea"], {"save", files::hashOf(head + frame), at["saved"].path}), "");

        writeFile(at["a.heic"].path, QByteArray::fromHex("00000018") + "ftypheic Paris");
        VERIFY_CONTAINS(say(at["tea"], {"post", "Look", "--attach", at["a.heic"].path}), "--keep-metadata");
        QCOMPARE(verdict(ctl(at["tea"], {"post", "Look", "--attach", at["a.heic"].path, "--keep-metadata"})),
                 "ok");
    }
};

QTEST_GUILESS_MAIN(DamageTest)
#include "damage_test.moc"
