#include "backend/backup/automatic_backups.h"
#include "backend/posts/posts.h"
#include "tests/models/hand_clock.h"
#include "tests/models/open_workspace.h"
#include "tests/support/files.h"
#include "tests/support/server_process.h"
#include "tests/support/test_community.h"

#include <QDir>
#include <QSignalSpy>

using namespace belfry;
using namespace belfry::test;

namespace {

void writePost(const DataFolder& folder, const QString& body) {
    Community(folder).execute("ada", CreatePost{.body = body});
}

void startCommunity(const DataFolder& folder) {
    Community(folder).execute({}, CreateMember{"ada"});
    writePost(folder, "First");
}

QList<int> dailyNumbers(const DataFolder& folder) {
    QList<int> numbers;
    for (const backup::Daily& daily : backup::dailiesOf(folder.database())) {
        numbers << daily.number;
    }
    return numbers;
}

qint64 postCount(const DataFolder& folder) {
    return Database(folder.database()).number("SELECT count(*) FROM posts");
}

void overwriteTable(const DataFolder& folder, const QString& table) {
    const qint64 page =
        Database(folder.database()).number("SELECT rootpage FROM sqlite_schema WHERE name = ?", {table});
    const qint64 pageSize = Database(folder.database()).number("PRAGMA page_size");
    writeFile(
        folder.database(),
        readFile(folder.database()).replace((page - 1) * pageSize, pageSize, QByteArray(pageSize, 'x')));
}

} // namespace

class DailyBackupsTest : public QObject {
    Q_OBJECT

private slots:
    void oneADayIsTakenIfChangedAndThreeAreKept() {
        const Folders at;
        const DataFolder tea = at["tea"];
        startCommunity(tea);
        const auto on = [&](int day, int hour) {
            backup::keepDaily(tea.database(), HandClock::at(hour, 0, day));
            return dailyNumbers(tea);
        };
        QCOMPARE(on(0, 12), QList{1});
        QCOMPARE(on(2, 12), QList{1});
        writePost(tea, "Changed");
        QCOMPARE(on(2, 12), QList({2, 1}));
        writePost(tea, "Changed");
        QCOMPARE(on(3, 11), QList({2, 1}));
        QCOMPARE(on(3, 12), QList({3, 2, 1}));
        writePost(tea, "The clock was set back");
        QCOMPARE(on(-400, 12), QList({4, 3, 2}));

        writePost(tea, "Changed");
        overwriteTable(tea, "posts");
        QVERIFY(failureOf([&] { on(9, 12); }));
        QCOMPARE(QDir(tea.path + "/backups").entryList(QDir::Files).size(), 3);
        QCOMPARE(dailyNumbers(tea), QList({4, 3, 2}));
    }

    void theAppBacksUpALocalCommunityAndTellsIfItCannot() {
        const Folders at;
        startCommunity(at["tea"]);
        writeFile(at["tea"].path + "/backups", "In the way");
        HandClock clock;
        Workspace workspace(at["tea"], {}, clock);
        COMPARE_SOON(workspace.stage(), Workspace::Open);
        const QSignalSpy failed(workspace.session()->actions(), &Actions::failed);
        clock.set(HandClock::at(13));
        COMPARE_SOON(failed.size(), 1);
        VERIFY_CONTAINS(failed[0][0].toString(), "The daily backup was not made.");
        QVERIFY(QFile::remove(at["tea"].path + "/backups"));
        clock.set(HandClock::at(14));
        COMPARE_SOON(dailyNumbers(at["tea"]), QList{1});
        VERIFY_CONTAINS(verdict(ctl(at["tea"], {"restore", backup::dailiesOf(at["tea"].database())[0].path})),
                        "Another program has");
    }

    void aDamagedFileIsReplacedByTheNewestGoodBackup_data() {
        QTest::addColumn<QString>("table");
        QTest::newRow("found in opening") << "head";
        QTest::newRow("found once it is open") << "members";
    }
    void aDamagedFileIsReplacedByTheNewestGoodBackup() {
        QFETCH(QString, table);
        const Folders at;
        const DataFolder tea = at["tea"];
        startCommunity(tea);
        for (const int day : {0, 1, 2}) {
            backup::keepDaily(tea.database(), HandClock::at(12, 0, day));
            writePost(tea, "More");
        }
        const QString newest = backup::dailiesOf(tea.database())[0].path;
        writeFile(newest, readFile(newest).chopped(1));
        overwriteTable(tea, table);
        const QByteArray damaged = readFile(tea.database());

        OpenWorkspace workspace(tea, {});
        QCOMPARE(workspace.stage(), Workspace::Broken);
        VERIFY_CONTAINS(workspace.recovery()->backupTime(), "17");
        workspace.recovery()->restoreBackup();
        COMPARE_SOON(workspace.stage(), Workspace::Broken);
        VERIFY_CONTAINS(workspace.fault(), "damaged or cut off");
        VERIFY_CONTAINS(workspace.recovery()->backupTime(), "16");
        workspace.recovery()->restoreBackup();
        COMPARE_SOON(workspace.stage(), Workspace::Open);
        QCOMPARE(workspace.recovery()->backupTime(), "");
        QCOMPARE(postCount(tea), 2);
        const QFileInfoList aside = QDir(tea.path).entryInfoList({"replaced-*"});
        QCOMPARE(aside.size(), 1);
        QVERIFY(readFile(DataFolder{aside[0].filePath()}.database()) == damaged);
    }

    void noBackupIsOfferedForAFileFromANewerVersion() {
        const Folders at;
        startCommunity(at["tea"]);
        backup::keepDaily(at["tea"].database(), HandClock::at(12));
        Database(at["tea"].database()).execute("PRAGMA user_version = 999");
        OpenWorkspace workspace(at["tea"], {});
        QCOMPARE(workspace.recovery()->backupTime(), "");
        workspace.recovery()->restoreBackup();
        QCOMPARE(workspace.stage(), Workspace::Broken);
    }
};

QTEST_GUILESS_MAIN(DailyBackupsTest)
#include "daily_backups_test.moc"
