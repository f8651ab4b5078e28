#include "backend/engine/community.h"
#include "backend/facts/migration.h"
#include "tests/support/disk_faults.h"
#include "tests/support/files.h"
#include "tests/support/server_process.h"
#include "tests/support/system.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

constexpr auto smallPages = qint64(PageSize::Small);
constexpr auto largePages = qint64(PageSize::Large);

/// What that version of Belfry stored, with the pages that it had. `sql` is run on it.
void store(const DataFolder& folder, const QString& name, const QString& sql = "SELECT 1") {
    folder.create();
    QFile::remove(folder.database());
    writeFile(folder.database(), readFile(QFileInfo(__FILE__).dir().filePath(name + ".sqlite")));
    folder.open().executeScript("PRAGMA journal_mode = DELETE; " + sql +
                                "; PRAGMA page_size = 4096; VACUUM; PRAGMA journal_mode = WAL");
}

qint64 pageSizeOf(const DataFolder& folder) {
    return folder.open().number("PRAGMA page_size");
}

/// Every value of every table.
QStringList contentsOf(const DataFolder& folder) {
    Database db = folder.open();
    QStringList contents;
    for (const QString& table : db.column<QString>("SELECT name FROM sqlite_schema WHERE type = 'table' "
                                                   "AND rootpage > 0 ORDER BY name")) {
        for (const QString& column : db.column<QString>("SELECT name FROM pragma_table_info(?)", {table})) {
            contents << db.value<QString>(
                              QString("SELECT group_concat(quote(\"%1\")) FROM %2").arg(column, table))
                            .value_or("");
        }
    }
    return contents;
}

} // namespace

class PageSizeTest : public QObject {
    Q_OBJECT

private slots:
    void aCopyThatDecidesKeepsEveryRow() {
        const Folders at;
        store(at["data"], "16/served");
        { // brought up to date while it cannot be rewritten
            Database other = at["data"].open();
            other.exists("SELECT 1 FROM head");
            const Community opened(at["data"]);
        }
        QCOMPARE(pageSizeOf(at["data"]), largePages);
        const QStringList before = contentsOf(at["data"]);

        const Community opened(at["data"]);
        QCOMPARE(pageSizeOf(at["data"]), smallPages);
        QCOMPARE(contentsOf(at["data"]), before);
        QCOMPARE(at["data"].open().value<QString>("PRAGMA journal_mode"), "wal");
        QCOMPARE(verdict(ctl(at["data"], {"--as", "robin", "post", "Others can still write"})), "ok");
        QCOMPARE(verdict(ctl(at["data"], {"check"})), "ok");
    }

    void anOldReleaseIsMigratedAndRewrittenInOneGo() {
        const Folders at;
        store(at["data"], "7/served");
        QCOMPARE(verdict(ctl(at["data"], {"check"})), "ok");
        QCOMPARE(pageSizeOf(at["data"]), smallPages);
    }

    void aReplicaAndWhatMayBecomeOneAreLeft() {
        const Folders at;
        store(at["replica"], "16/replica");
        Community({.path = at["blank"].path, .pageSize = PageSize::Large}).settle();
        for (const char* name : {"replica", "blank"}) {
            Community(at[name]).settle();
            QCOMPARE(pageSizeOf(at[name]), largePages);
        }
    }

    void aDamagedFileIsLeftForRepair() {
        const Folders at;
        store(at["data"], "16/served", "CREATE TABLE notes (text); INSERT INTO notes VALUES ('Orphaned')");
        at["data"].open().executeScript(
            "PRAGMA writable_schema = ON; DELETE FROM sqlite_schema WHERE name = 'notes'");
        const Community opened(at["data"]);
        QCOMPARE(pageSizeOf(at["data"]), largePages);
        QVERIFY(readFile(at["data"].database()).contains("Orphaned"));
    }

    void aLargeOneShowsItsProgressOnce_data() {
        QTest::addColumn<QString>("stored");
        QTest::newRow("alone") << "16/served";
        QTest::newRow("after a migration") << "7/served";
    }
    void aLargeOneShowsItsProgressOnce() {
        QFETCH(QString, stored);
        const Folders at;
        store(at["data"], stored, "UPDATE head SET seq = 1000000");
        QList<int> told;
        for (const auto& match : QRegularExpression("(\\d+)%").globalMatch(ctl(at["data"], {"check"}).err)) {
            told << match.captured(1).toInt();
        }
        QVERIFY(told.size() > 2 && told.first() == 0 && told.last() == 100 && std::ranges::is_sorted(told));
        QCOMPARE(ctl(at["data"], {"check"}).err, "");
    }

    void aDraftThatIsDeletedDoesNotEmptyTheCommunity() {
        UNIX_ONLY("Windows does not delete a file that is open.");
        const Folders at;
        store(at["data"], "16/served", "UPDATE head SET seq = 1000000");
        const QString before =
            at["data"].open().value<QString>("SELECT max(body) FROM posts").value_or("none");
        const QObject tidier;
        connect(&MigrationProgress::instance(), &MigrationProgress::advanced, &tidier,
                [&] { QFile::remove(at["data"].database() + ".partial"); });
        const Community opened(at["data"]);
        QCOMPARE(pageSizeOf(at["data"]), largePages);
        QCOMPARE(at["data"].open().value<QString>("SELECT max(body) FROM posts"), before);
    }

    void withNoRoomItOpensAsItIs() {
        UNIX_ONLY("It limits the size of a process's files.");
        const Folders at;
        store(at["data"], "16/served", ballast);
        const Finished run = ctl(at["data"], {"posts"}, {}, fillTheDiskAt100Kilobytes);
        QCOMPARE(verdict(run), "ok");
        QCOMPARE(pageSizeOf(at["data"]), largePages);
        QCOMPARE(ctl(at["data"], {"posts"}).out, run.out);
        QCOMPARE(pageSizeOf(at["data"]), smallPages);
    }

    void aCrashHalfWayLosesNothing() {
        const Folders at;
        const QString journal = at["data"].database() + "-journal";
        QStringList before;
        for (const QDeadlineTimer deadline(patience); QFileInfo(journal).size() < halfOfBallast;) {
            QVERIFY(!deadline.hasExpired());
            store(at["data"], "16/served", ballast);
            before = contentsOf(at["data"]);
            CtlProcess opening(flagsFor(at["data"]) << "posts");
            while (QFileInfo(journal).size() < halfOfBallast && !opening.waitForFinished(1)) {
            }
        }
        QCOMPARE(contentsOf(at["data"]), before);
        QCOMPARE(verdict(ctl(at["data"], {"check"})), "ok");
        QCOMPARE(pageSizeOf(at["data"]), smallPages);
        QCOMPARE(QDir(at["data"].path).entryList({"community.*"}), QStringList{"community.sqlite"});
    }

private:
    /// More than the page cache holds, so that the file itself is written to before the rewrite ends.
    static constexpr auto ballast = "CREATE TABLE ballast AS SELECT randomblob(20000000) AS bytes";
    static constexpr qint64 halfOfBallast = 10'000'000;
};

QTEST_GUILESS_MAIN(PageSizeTest)
#include "page_size_test.moc"
