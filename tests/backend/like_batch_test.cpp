#include "backend/engine/backend.h"
#include "backend/posts/likes.h"
#include "backend/synthetic/seeded_random.h"
#include "tests/support/ctl_process.h"
#include "tests/support/test_community.h"

#include <QSemaphore>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

const QStringList handles{"ada", "kit", "lee", "max", "sam", "zoe"};

using Target = decltype(SetLike::target);
using Work = std::function<void(Transaction&)>;

/// Each table that a like writes to, in the order that members see.
QStringList likesAndTheirEffects(Database& db) {
    QStringList rows;
    for (
        const char* sql :
        {"SELECT 'like ' || member || ' ' || target || ' ' || deleted FROM (SELECT member, target, deleted, position "
         "FROM post_likes UNION ALL SELECT member, -target, deleted, position FROM reply_likes) AS l ORDER BY position",
         "SELECT type || ' ' || member || ' ' || actor || ' ' || coalesce(post, 0) || ' ' || coalesce(reply, 0) || ' ' "
         "|| is_read || ' ' || deleted FROM inbox_items ORDER BY position",
         "SELECT type || ' ' || member || ' ' || unread FROM unread_counts ORDER BY member, type",
         "SELECT 'member ' || likes FROM members ORDER BY id",
         "SELECT 'post ' || likes FROM posts ORDER BY id",
         "SELECT 'reply ' || likes FROM replies ORDER BY id"}) {
        std::ranges::copy(db.column<QString>(sql), std::back_inserter(rows));
    }
    return rows;
}

/// What the work would leave, or else its refusal. Nothing of it is kept.
QStringList trial(TestCommunity& c, const Work& work) {
    QStringList rows;
    c.community().write([&](Transaction& tx) {
        const std::optional<Failure> end = tx.trySavepoint([&] {
            work(tx);
            rows = likesAndTheirEffects(tx.db);
            throw Failure(Error::Conflict, "Done.");
        });
        rows << (end ? end->message() : QString());
    });
    return rows;
}

Work together(const std::vector<MemberCommand>& commands) {
    return [commands](Transaction& tx) { executeAll(tx, commands); };
}

Work oneByOne(const std::vector<MemberCommand>& commands) {
    return [commands](Transaction& tx) {
        for (const auto& [as, command] : commands) {
            execute(tx, as, command);
        }
    };
}

} // namespace

/// Likes that are written together must leave what they would one by one.
class LikeBatchTest : public QObject {
    Q_OBJECT

private slots:
    void randomBatchesLeaveTheSame() {
        TestCommunity c(handles + QStringList{"gone"});
        std::vector<Target> targets;
        for (const QString& author : handles + handles + QStringList{"gone"}) {
            const QString post = c.post(author);
            targets.insert(targets.end(),
                           {PostId{post}, ReplyId{c.reply("ada", post)}, ReplyId{c.reply("lee", post)}});
        }
        c.set("kit", "block", "member", "max");
        c.set("lee", "mute", "post", std::get<PostId>(targets.front()).value);
        c.set("sam", "mute", "word", "post");
        c.must("ada", "member.remove", {{"member", "gone"}});

        synthetic::SeededRandom random(17);
        for (int round = 0; round < 12; ++round) {
            std::vector<MemberCommand> commands;
            for (qsizetype left = 4 + random.below(200); left > 0; --left) {
                const QString& handle = random.any(handles);
                commands.push_back(
                    {random.oneIn(9) ? handle.toUpper() : handle,
                     SetLike{targets.at(size_t(random.below(std::ssize(targets)))), !random.oneIn(8)}});
            }
            const QStringList expected = trial(c, oneByOne(commands));
            QCOMPARE(expected.last(), "Done.");
            QCOMPARE(trial(c, together(commands)), expected);
            c.community().write(together(
                {commands.begin(), commands.begin() + std::min<qsizetype>(20, std::ssize(commands))}));
            c.must(random.any(handles), "inbox.read", {{"all", true}});
        }
        QCOMPARE(c.drift(), 0);
    }

    void whatIsRefusedAloneIsRefusedAmongOthers() {
        TestCommunity c(handles);
        const QString post = c.post("ada");
        const QString emptied = c.post("ada");
        const QString deletedReply = c.reply("kit", emptied);
        c.reply("lee", emptied);
        const QString deleted = c.post("ada");
        c.must("kit", "reply.delete", {{"reply", deletedReply}});
        c.must("ada", "post.delete", {{"post", emptied}});
        c.must("ada", "post.delete", {{"post", deleted}});
        c.must("ada", "channel.create", {{"name", "board"}, {"private", true}});
        const QString hidden = c.post("ada", "Minutes", {{"channel", "board"}});
        const QString hiddenReply = c.reply("ada", hidden);
        c.must("ada", "suspension.set", {{"member", "sam"}, {"on", true}});
        c.must("ada", "member.remove", {{"member", "zoe"}});

        for (const auto& [as, target] :
             std::vector<std::pair<QString, Target>>{{"sam", PostId{post}},
                                                     {"zoe", PostId{post}},
                                                     {"nobody", PostId{post}},
                                                     {"", PostId{post}},
                                                     {"kit", PostId{emptied}},
                                                     {"kit", PostId{deleted}},
                                                     {"kit", ReplyId{deletedReply}},
                                                     {"kit", PostId{hidden}},
                                                     {"kit", ReplyId{hiddenReply}},
                                                     {"kit", ReplyId{post}},
                                                     {"kit", PostId{"x"}}}) {
            std::vector<MemberCommand> commands;
            for (const QString& other : handles.first(4)) {
                commands.push_back({other, SetLike{PostId{post}}});
            }
            commands.push_back({as, SetLike{target}});
            const QStringList refusal = trial(c, oneByOne(commands));
            QCOMPARE(refusal.size(), 1);
            QCOMPARE(trial(c, together(commands)), refusal);
        }
    }

    void anItemThatOutlivedItsLikeComesBack() {
        TestCommunity c(handles);
        const QString post = c.post("ada");
        c.set("kit", "like", "post", post);
        c.set("kit", "like", "post", post, false);
        c.tamper("DELETE FROM post_likes"); // as while replicas hand facts back after a restore
        std::vector<MemberCommand> commands;
        for (const QString& handle : handles) {
            commands.push_back({handle, SetLike{PostId{post}}});
        }
        c.community().write(together(commands));
        QCOMPARE(c.number("SELECT count(*) FROM inbox_items"), handles.size() - 1);
        QCOMPARE(c.unread("ada"), handles.size() - 1);
    }

    void theBackendAnswersEachOfABatch() {
        TestCommunity c(handles);
        const QString post = c.post("ada");
        Backend backend(c.folder());
        for (const QStringList& likers : {handles, QStringList{"kit", "lee", "nobody", "max", "sam"}}) {
            QSemaphore gate;
            backend.run(
                this, [&](Community& /*community*/) { gate.acquire(); }, [](const VoidResult& /*result*/) {});
            QStringList answers;
            QStringList expected;
            for (const QString& handle : likers) {
                expected << (handle == "nobody" ? "not_found" : "ok");
                backend.execute(this, {handle, SetLike{PostId{post}, likers == handles}},
                                [&](const Result<CommandResult>& result) {
                                    answers << (result ? "ok" : errorName(result.failure().error));
                                });
            }
            gate.release();
            QTRY_COMPARE_WITH_TIMEOUT(answers, expected, patience);
            QCOMPARE(c.get("post", post)["likes"].toInt(), likers == handles ? 6 : 2);
        }
    }
};

QTEST_GUILESS_MAIN(LikeBatchTest)
#include "like_batch_test.moc"
