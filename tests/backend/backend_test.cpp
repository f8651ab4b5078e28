#include "backend/engine/backend.h"
#include "backend/posts/likes.h"
#include "backend/posts/post_queries.h"
#include "backend/posts/posts.h"
#include "backend/posts/views.h"
#include "backend/timeline/home.h"
#include "tests/support/ctl_process.h"
#include "tests/support/test_community.h"

#include <QSemaphore>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

/// A Backend, and all that it has answered and announced.
struct Client : QObject {
    explicit Client(const DataFolder& folder) : backend(folder) {
        connect(&backend, &Backend::changed, this, [this](const Changes& changes) { announced << changes; });
        connect(&backend, &Backend::errorOccurred, this,
                [this](const QString& message) { troubles << message; });
    }

    auto note() {
        return [this](const Result<QString>& result) {
            answers << (result ? *result : errorName(result.failure().error));
        };
    }
    void execute(const QString& as, const Command& command) {
        backend.write(
            this,
            [=](Transaction& tx) {
                belfry::execute(tx, as, command);
                return QString("ok");
            },
            note());
    }
    void countPosts() {
        backend.read(
            {}, this, [](Reader& reader) { return QString::number(ListPosts{}.run(reader).entries.size()); },
            note());
    }
    void view(const QString& post) {
        backend.read(
            {}, this,
            [=](Reader& reader) {
                ViewPost{{post}}.run(reader);
                return QString("ok");
            },
            note());
    }
    /// Keeps the backend's thread busy until `gate` is released, so that what follows waits together.
    void hold() {
        backend.run(
            this,
            [this](Community&) {
                held.release();
                gate.acquire();
                return true;
            },
            [](const Result<bool>&) {});
        held.acquire();
    }

    QSemaphore held;
    QSemaphore gate;
    QStringList answers;
    QStringList troubles;
    QList<Changes> announced;
    Backend backend;
};

} // namespace

class BackendTest : public QObject {
    Q_OBJECT

private slots:
    void answersComeInOrder() {
        const TestCommunity c;
        Client client(c.folder());
        QStringList expected;
        for (int count = 1; count <= 20; ++count) {
            client.execute("kit", CreatePost{.body = "x"});
            client.execute("nobody", CreatePost{.body = "x"});
            client.countPosts();
            expected << "ok" << "not_found" << QString::number(count);
        }
        QTRY_COMPARE_WITH_TIMEOUT(client.answers, expected, patience);
    }

    void aCommitIsWrittenWhetherOrNotItIsFlushed() {
        const QTemporaryDir folder;
        Database db(folder.filePath("notes.sqlite"));
        db.executeScript("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)");
        for (qint64 count = 0; const char* level : {"FULL", "OFF", "FULL", "NORMAL"}) {
            db.execute(QString("PRAGMA synchronous = ") + level);
            db.begin(Access::Write);
            db.execute("INSERT INTO notes VALUES (?)", {QString(300'000, 'x')});
            db.commit();
            QCOMPARE(Database(db.name()).number("SELECT sum(length(text)) FROM notes"), ++count * 300'000);
        }
    }

    void aScratchDatabaseDoesNotHoldALongTransactionInMemory() {
        const QTemporaryDir folder;
        Database db(folder.filePath("scratch.sqlite"));
        db.setPageCache(PageCache::Large);
        db.begin(Access::Write);
        db.executeScript("CREATE TABLE notes (bytes); INSERT INTO notes VALUES (zeroblob(50000000))");
        QVERIFY(QFileInfo(db.name()).size() > 10'000'000);
    }

    void aRefusalLeavesTheRestOfItsCommit() {
        TestCommunity c;
        const QString post = c.post("kit", "old");
        Client client(c.folder());
        client.hold();
        client.execute("lee", SetLike{PostId{post}});
        // This one writes its body and a mention before its title is refused.
        client.execute("kit", EditPost{{post}, "@max", QString(301, 'x')});
        client.execute("max", SetLike{PostId{post}});
        client.gate.release();
        QTRY_COMPARE_WITH_TIMEOUT(client.answers, QStringList({"ok", "too_large", "ok"}), patience);
        QCOMPARE(fieldsOf(c.get("post", post), {"body", "likes"}), "old 2");
        QCOMPARE(c.unread("max"), 0);
        QTRY_COMPARE_WITH_TIMEOUT(client.announced.size(), 1, patience);
    }

    void whatTheSchemaRefusesFailsOneCommandAlone() {
        TestCommunity c;
        c.tamper("CREATE UNIQUE INDEX once ON posts (body)");
        Client client(c.folder());
        client.hold();
        for (const char* body : {"twice", "twice", "other"}) {
            client.execute("kit", CreatePost{.body = body});
        }
        client.gate.release();
        QTRY_COMPARE_WITH_TIMEOUT(client.answers, QStringList({"ok", "invalid", "ok"}), patience);
    }

    void aStorageFaultFailsItsWholeCommit() {
        TestCommunity c;
        Client client(c.folder());
        client.backend.write(
            &client,
            [](Transaction& tx) {
                tx.db.execute(
                    isTestingPostgresql()
                        ? "DO $$ BEGIN CREATE FUNCTION cap() RETURNS trigger LANGUAGE plpgsql AS "
                          "'BEGIN RAISE disk_full; END'; CREATE TRIGGER cap BEFORE INSERT ON posts "
                          "FOR EACH ROW WHEN (length(NEW.body) > 100) EXECUTE FUNCTION cap(); END $$"
                        : "PRAGMA max_page_count = 1"); // raised to the file's present size
                return QString("capped");
            },
            client.note());
        client.hold();
        client.execute("kit", CreatePost{.body = "small"});
        client.execute("kit", CreatePost{.body = QString(60'000, 'x')});
        client.countPosts();
        client.execute("kit", CreatePost{.body = "small"});
        client.gate.release();
        QTRY_COMPARE_WITH_TIMEOUT(client.answers, QStringList({"capped", "storage", "storage", "0", "ok"}),
                                  patience);
        QCOMPARE(c.drift(), 0);
    }

    void commitsAreAnnouncedWhoeverMadeThem() {
        TestCommunity c;
        const QString ours = c.post("kit");
        const QString theirs = c.post("kit");
        Client client(c.folder());
        client.execute("lee", SetLike{PostId{ours}});
        QTRY_COMPARE_WITH_TIMEOUT(client.announced.size(), 1, patience);
        QVERIFY(client.announced[0].touches(ours) && !client.announced[0].touches(theirs));
        QCOMPARE(ctl(c.folder(), {"--as", "max", "like", theirs}).code, 0);
        QTRY_COMPARE_WITH_TIMEOUT(client.announced.size(), 2, patience);
        QVERIFY(client.announced[1].touches(theirs) && !client.announced[1].touches(ours));
    }

    void changesNameWhatShowsAnotherRowsText() {
        TestCommunity c;
        const QString post = c.post("kit");
        const QString first = c.reply("lee", post);
        const QString answer = c.reply("kit", post, "x", {{"reply_to", first}});
        const QString quote = c.post("lee", "See this", {{"quotes", post}});
        const auto changes = [&] { return c.community().takeChanges().value_or(Changes()).keys; };
        changes();
        c.must("kit", "reply.edit", {{"reply", answer}, {"body", "y"}});
        QVERIFY(changes().contains(post));
        c.must("kit", "post.edit", {{"post", post}, {"body", "y"}, {"title", "New"}});
        QVERIFY(changes().contains(quote));
        c.must("lee", "reply.delete", {{"reply", first}});
        QVERIFY(changes().contains(answer));
    }

    void viewsAreWrittenUnaskedAndAtExit() {
        TestCommunity c;
        const QString post = c.post("kit");
        {
            Client client(c.folder());
            client.view(post);
            QTRY_COMPARE_WITH_TIMEOUT(c.get("post", post).value("views"), 1, patience);
            client.view(post);
            client.execute("lee", SetLike{PostId{post}});
        }
        QCOMPARE(fieldsOf(c.get("post", post), {"views", "likes"}), "2 1");
    }

    void aSteadyStreamOfTasksDoesNotPutOffBackgroundWork() {
        TestCommunity c;
        Client client(c.folder());
        // Each task gives the next, so one is always waiting. Reading Home leaves a queue to be built.
        std::atomic<bool> isBuilt = false;
        std::function<void()> giveNext = [&, deadline = QDeadlineTimer(patience)] {
            const auto work = [&, deadline](Reader& reader) {
                CountTimeline::run(reader);
                isBuilt = reader.db.exists("SELECT 1 FROM receive_queues");
                if (!isBuilt && !deadline.hasExpired()) {
                    giveNext();
                } else {
                    client.held.release();
                }
            };
            client.backend.read("kit", &client, work, [](const VoidResult&) {});
        };
        giveNext();
        client.held.acquire();
        QVERIFY(isBuilt);
    }

    void troubleThatComesBackIsToldAgain() {
        TestCommunity c;
        const QString post = c.post("kit");
        Client client(c.folder());
        for (int round = 1; round <= 3; ++round) {
            c.tamper("ALTER TABLE post_views RENAME total TO hidden");
            client.view(post);
            QTRY_COMPARE_WITH_TIMEOUT(client.troubles.size(), round, patience);
            c.tamper("ALTER TABLE post_views RENAME hidden TO total");
            client.countPosts();
            QTRY_COMPARE_WITH_TIMEOUT(c.get("post", post).value("views"), round, patience);
        }
    }

    void noAnswerGoesToAContextThatIsGone() {
        const TestCommunity c;
        Client client(c.folder());
        {
            QObject context;
            client.backend.run(&context, [](Community&) { return QString("late"); }, client.note());
        }
        client.countPosts();
        QTRY_COMPARE_WITH_TIMEOUT(client.answers, QStringList{"0"}, patience);
    }

    void aFaultInReadingChangesLeavesNoStaleAnswer() {
        TestCommunity c;
        const PostId post{c.post("kit")};
        Community other(c.folder());
        QCOMPARE(other.ask("ada", GetPost{post}).likes, 0);
        c.set("lee", "like", "post", post.value);
        c.tamper("ALTER TABLE post_likes RENAME TO hidden_likes");
        QVERIFY(failureOf([&] { other.ask("ada", GetPost{post}); }));
        c.tamper("ALTER TABLE hidden_likes RENAME TO post_likes");
        QCOMPARE(other.ask("ada", GetPost{post}).likes, 1);
    }

    void aLongTransactionCountsTheRowsThatItChanges() {
        TestCommunity c;
        c.community().write([](Transaction& tx) {
            for (int number = 0; number < 100; ++number) { // each is a statement of its own
                QCOMPARE(tx.db.execute(QString("UPDATE members SET bio = '%1'").arg(number)), 4);
            }
        });
    }
};

QTEST_GUILESS_MAIN(BackendTest)
#include "backend_test.moc"
