#include "backend/system/files.h"
#include "backend/system/lock.h"
#include "tests/support/files.h"

#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace belfry;
using namespace belfry::test;

/// What each system must do alike.
class SystemTest : public QObject {
    Q_OBJECT

private slots:
    void aLockIsSharedOrHeldAlone() {
        const QTemporaryDir folder;
        os::Lock first(folder.path());
        os::Lock second(folder.path() + "/.");
        os::Lock alone(folder.path());
        first.share();
        second.share();
        first.release();
        QVERIFY(alone.takeAlone() == std::errc::operation_would_block);
        second.release();
        QVERIFY(!alone.takeAlone() && alone.isHeld());
        QVERIFY(first.takeAlone() == std::errc::operation_would_block);
        alone.release();
        QVERIFY(!first.takeAlone());
        QVERIFY(os::Lock(folder.filePath("absent")).takeAlone() == std::errc::no_such_file_or_directory);
    }

    void aFileIsReplacedUnderAnyName() {
        const QTemporaryDir folder;
        const QString draft = folder.filePath("草 稿");
        const QString kept = folder.filePath("茶 🍵");
        writeFile(draft, "New");
        writeFile(kept, "Old");
        const auto inode = os::inodeOf(draft);
        QVERIFY(inode && inode != os::inodeOf(kept));
        QVERIFY(!os::replace(draft, kept));
        QCOMPARE(readFile(kept), "New");
        QVERIFY(os::inodeOf(kept) == inode && !os::inodeOf(draft));
        QVERIFY(!os::describe(os::replace(draft, kept)).isEmpty());
    }

    void aThreadsVariablesOutliveTheirDestructors() {
        static thread_local int mark = 0;
        static std::atomic<int> seen = -1;
        const std::unique_ptr<QThread> thread(QThread::create([] {
            mark = 7;
            static thread_local const auto witness = qScopeGuard([] { seen = mark; });
        }));
        thread->start();
        QVERIFY(thread->wait());
        QTRY_COMPARE(seen.load(), 7);
    }
};

QTEST_GUILESS_MAIN(SystemTest)
#include "system_test.moc"
