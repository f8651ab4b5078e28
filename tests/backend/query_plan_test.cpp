#include "backend/accounts/devices.h"
#include "backend/accounts/push_tokens.h"
#include "backend/core/json.h"
#include "backend/facts/runs.h"
#include "backend/inbox/push.h"
#include "backend/members/facts.h"
#include "backend/posts/likes.h"
#include "backend/replica/joining.h"
#include "backend/search/naming.h"
#include "backend/server/change_feed.h"
#include "backend/synthetic/generator.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;
namespace known = synthetic::known;

namespace {

/// Tables that do not grow with the community, or that are worked off as they fill.
const QStringList smallTables{"head",          "community",      "replica",       "served",
                              "runs",          "channels",       "former_names",  "undo_log",
                              "fan_out_jobs",  "search_backlog", "sqlite_master", "sealing",
                              "search_purges", "lost_facts",     "moves",         "publications"};

struct ToleratedScan {
    const char* statement; ///< A part of it.
    const char* why;
};

const std::vector<ToleratedScan> toleratedScans{
    {"FROM members f WHERE f.id > ?", "A join needs them all."},
    {"member_row.id = f.member WHERE f.id > ?", "A join needs everyone's follows."},
    {"DELETE FROM receive_queues", "A replica has one."},
    {"min(horizon) FROM receive_queues", "The same."},
    {"FROM blocks f JOIN", "Once in a join. No index has a member's tombstones."},
    {"FROM channel_watches f JOIN", "The same."},
    {"WHERE ((f.author = ? OR f.receiver = ? OR", "The same."},
    {"FROM channel_marks f JOIN", "The same."},
    {"FROM message_reactions f JOIN", "The same."},
    {"FROM scheduled_posts f JOIN", "The same."},
    {"FROM feeds f JOIN channels channel_row", "The same."},
    {"FROM feed_addresses f JOIN", "The same."},
    {"FROM conversations f WHERE f.id > ?", "Once in a join."},
    {"DELETE FROM replies WHERE id = ?",
     "A replica's undoing. It looks in the reports, of which a replica has none."},
    {"DELETE FROM messages WHERE id = ?", "The same."},
    {"DELETE FROM channels WHERE id = ?",
     "A replica's undoing of a new channel, which is rare. No index has all posts by channel."},
    {"AND (instr(lower(handle", "No index finds a part of a name. It ends once enough are found."},
};

QStringList planOf(Database& db, const QString& sql) {
    const auto steps =
        db.all<QString>("EXPLAIN QUERY PLAN " + sql, Values(size_t(sql.count('?')), std::optional<qint64>()),
                        [](Row& row, QString& step) {
                            qint64 skipped = 0;
                            row.into(skipped, skipped, skipped, step);
                        });
    return {steps.begin(), steps.end()};
}

/// The steps of a statement's plan that may read all of a large table. With no statistics, SQLite plans for a
/// small community as it does for a large one.
QStringList scansIn(Database& db, const QString& sql) {
    // Its plan shows a search for orphans to adopt, which is skipped unless a foreign key is broken.
    if (sql.startsWith("INSERT") && !sql.contains("SELECT")) {
        return {};
    }
    const QStringList plan = planOf(db, sql);
    const auto isLarge = [&](const QString& alias) {
        const QString table =
            QRegularExpression(QString(R"((?:FROM|JOIN|,) (\w+) %1\b)").arg(alias)).match(sql).captured(1);
        const bool isSubquery = plan.contains("CO-ROUTINE " + alias) || plan.contains("MATERIALIZE " + alias);
        return !isSubquery && !smallTables.contains(alias) && !smallTables.contains(table);
    };
    // A page that is read off an index in order ends with its last row, unless it picks out rare ones. Those
    // that the reader may see are not rare.
    static const QRegularExpression picking(" = [1?']");
    const bool isPage = sql.contains(" LIMIT ") && !plan.contains("USE TEMP B-TREE FOR ORDER BY") &&
                        !QString(sql).remove(holdsChannel("posts.scope")).contains(picking);
    static const QRegularExpression fewRows(
        "INDEX (members_in_charge|members_on_staff|posts_pinned|scheduled_posts_due)$");
    static const QRegularExpression scan(R"(^SCAN (\w+)(?: USING (?:COVERING )?(INDEX) \w+)?$)");
    static const QRegularExpression scanInDisguise(
        R"(^SEARCH (\w+) USING (AUTOMATIC |.*\(ANY\(|INTEGER PRIMARY KEY \(rowid[<>]\?\)))");
    QStringList scans;
    for (const QString& step : plan) {
        const auto whole = scan.match(step);
        const auto disguised = scanInDisguise.match(step);
        const bool endsEarly = whole.hasCaptured(2) && (isPage || step.contains(fewRows));
        if ((whole.hasMatch() && !endsEarly && isLarge(whole.captured(1))) ||
            (disguised.hasMatch() && isLarge(disguised.captured(1)))) {
            scans << step;
        }
    }
    return scans;
}

/// A plan leaves out the triggers that its statement fires, so theirs are explained one by one.
QStringList statementsOfTriggers(Database& db) {
    static const QRegularExpression rowValue(R"(\b(NEW|OLD)\.\w+)");
    QStringList statements;
    for (QString trigger : db.column<QString>("SELECT sql FROM sqlite_schema WHERE type = 'trigger'")) {
        statements << trigger.replace(rowValue, "?").section("BEGIN", 1).split(';');
        statements.removeLast(); // END
    }
    return statements;
}

void driveCommands(TestCommunity& c) {
    const QString me = known::reader;
    const QString post = c.post(me, "Hello @star", {{"title", "Hello"}, {"channel", known::busiestChannel}});
    const QString reply = c.reply(me, post, "Hello @ordinary");
    c.reply(me, post, "Hello again", {{"reply_to", reply}});
    c.post(me, "Look", {{"quotes", known::longThread}});
    for (const bool on : {true, false}) {
        for (const char* link : {"like", "repost", "follow", "bookmark", "mute"}) {
            c.set(me, link, "post", known::longThread, on);
        }
        c.set(me, "like", "reply", reply, on);
        c.set(me, "follow", "member", known::admin, on);
        c.set(me, "block", "member", known::admin, on);
        c.set(me, "follow", "channel", "meta", on);
        c.set(me, "watch", "channel", "meta", on);
    }
    c.community().write([&](Transaction& tx) {
        const MemberCommand ofPost{me, SetLike{PostId{post}}};
        executeAll(tx, std::array{ofPost, ofPost, ofPost, MemberCommand{me, SetLike{ReplyId{reply}}}});
    });
    c.must(me, "message.send", {{"to", known::star}, {"body", "Hello"}});
    c.must(me, "channel.create", {{"name", "board"}, {"private", true}});
    for (const bool on : {true, false}) {
        c.must(me, "membership.set", {{"channel", "board"}, {"member", known::star}, {"on", on}});
    }
    c.must(me, "post.edit", {{"post", post}, {"body", "Hello @admin"}, {"title", "Hi"}});
    c.must(me, "reply.edit", {{"reply", reply}, {"body", "Hi"}});
    const QString meeting = c.post(me, "Meet",
                                   {{"poll", QJsonObject{{"options", QJsonArray{"A", "B"}}}},
                                    {"event", QJsonObject{{"starts", "2040-01-01T00:00Z"}}}});
    c.must(me, "poll.vote", {{"post", meeting}, {"choices", QJsonArray{0}}});
    c.must(me, "rsvp.set", {{"post", meeting}, {"answer", "yes"}});
    c.must(me, "event.edit", {{"post", meeting}, {"starts", "2041-01-01T00:00Z"}});
    for (const char* request : {"poll.voters", "rsvp.list", "like.list", "repost.list", "event.export"}) {
        c.must(me, request, {{"post", meeting}});
    }
    c.must(me, "event.list");
    c.set(me, "answer", "reply", reply);
    c.must(me, "channel.read", {{"channel", known::busiestChannel}});
    c.must(me, "post.schedule", {{"body", "Later"}, {"at", "2000-01-01T00:00Z"}});
    c.must(me, "schedule.list");
    c.must(me, "post.view", {{"post", post}});
    c.must(me, "thread.read", {{"post", known::longThread}});
    c.must(me, "timeline.mark");
    const QString item = c.list(me, "inbox.list").first()["id"].toString();
    for (const QJsonObject& which : QList<QJsonObject>{{{"items", QJsonArray{item}}},
                                                       {{"type", "like"}},
                                                       {{"post", post}},
                                                       {{"member", known::star}},
                                                       {{"all", true}}}) {
        c.must(me, "inbox.read", which);
    }
    c.community().settle();
    c.must(me, "reply.delete", {{"reply", reply}});
    c.must(me, "post.delete", {{"post", post}});
}

void driveQueries(TestCommunity& c) {
    const QString me = known::reader;
    // Two pages of each, since the second is another statement.
    const auto list = [&](const QString& request, QJsonObject fields = {}) {
        fields["limit"] = 1;
        fields["cursor"] = c.must(me, request, fields).value("next");
        c.must(me, request, fields);
    };
    for (const char* request : {"timeline.list", "member.list", "channel.list", "inbox.list",
                                "conversation.list", "bookmark.list", "reminder.list"}) {
        list(request);
    }
    for (const char* order : {"newest", "active", "popular", "unanswered"}) {
        list("post.list", {{"order", order}});
    }
    for (const bool pinned : {true, false}) {
        list("post.list", {{"order", "active"}, {"pinned", pinned}});
        list("post.list", {{"channel", known::busiestChannel}, {"pinned", pinned}});
    }
    list("post.list", {{"member", known::star}});
    list("reply.list", {{"post", known::longThread}});
    list("member.list", {{"followers_of", known::star}});
    list("member.list", {{"followed_by", me}});
    list("channel.list", {{"followed", true}});
    list("message.list", {{"member", known::star}});
    list("inbox.list", {{"type", "like"}, {"grouped", true}});
    list("inbox.list", {{"unread", true}});
    list("search", {{"text", known::commonWord}});
    list("search", {{"text", "from:star in:general the"}});
    c.must(me, "thread.get", {{"post", known::longThread}});
    c.must(me, "timeline.counts");
    c.must(me, "inbox.counts");
    c.community().takeChanges(); // too many to be listed
    c.post(me);
    QVERIFY(!c.community().takeChanges().value_or(Changes{.sweeping = true}).sweeping);
    c.community().read(me, [](Reader& reader) {
        InboxGroup::of(reader, ListInbox{.grouped = true}.run(reader).entries.at(0));
        arrivalsAfter(reader, 0, 1);
        search::membersNamed(reader.db, "ada", 5);
    });
}

/// Until the replica has caught up.
void driveFeed(TestCommunity& server, server::SyncCursor& cursor, TestCommunity& replica) {
    do {
        const QByteArrayList facts = server.community().read(known::reader, [&](Reader& reader) {
            accounts::devicesRevokedSince(reader.db, cursor.seq);
            return server::ChangeFeed(reader.db).next(cursor, reader.me.id()).facts;
        });
        FieldReader frame(parseJsonObject(R"({"cursor":)" + compactJson(cursor.toJson()) + R"(,"facts":[)" +
                                          facts.join(',') + "]}"));
        replica.community().write(
            [&](Transaction& tx) { sync::applyBatches(tx, {sync::Batch::read(frame)}); });
    } while (!cursor.isCaughtUp());
}

sync::SignInReply admissionOfReader(Transaction& tx) {
    const Actor me(tx.db, known::reader);
    accounts::ownerOfPushToken(tx.db, accounts::GetPushToken().apply(tx, me).token);
    const accounts::SignedIn who =
        accounts::bearerOf(tx.db, accounts::addDevice(tx, me.id(), "laptop"), tx.now);
    FactReader reader(tx.db, 0);
    reader.read(kinds::community, "1 = 1", {});
    reader.read(kinds::member, "f.id = ?", {who.member});
    sync::SignInReply admission{who.memberId};
    for (const Fact& fact : reader.finish()) {
        admission.facts << parseJsonObject(fact.json);
    }
    return admission;
}

} // namespace

class QueryPlanTest : public QObject {
    Q_OBJECT

private slots:
    void aScanIsRecognised_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<bool>("scans");
        QTest::newRow("by key") << "SELECT title FROM posts WHERE uuid = ?" << false;
        QTest::newRow("a page") << "SELECT id FROM posts WHERE deleted = 0 ORDER BY position LIMIT ?"
                                << false;
        QTest::newRow("a small table") << "SELECT 1 FROM channels c WHERE c.posts = ?" << false;
        QTest::newRow("no index") << "SELECT 1 FROM posts p WHERE p.title = ? LIMIT 1" << true;
        QTest::newRow("a whole index") << "SELECT count(*) FROM replies" << true;
        QTest::newRow("an open range") << "SELECT 1 FROM posts WHERE id > ? AND title = ?" << true;
        QTest::newRow("a page of rare rows")
            << "SELECT id FROM posts WHERE deleted = 0 AND locked = 1 ORDER BY position LIMIT ?" << true;
        QTest::newRow("sorted") << "SELECT id FROM posts WHERE deleted = 0 ORDER BY likes LIMIT ?" << true;
    }

    void aScanIsRecognised() {
        QFETCH(QString, sql);
        QFETCH(bool, scans);
        TestCommunity c;
        QCOMPARE(!c.community().read({}, [&](Reader& reader) { return scansIn(reader.db, sql); }).isEmpty(),
                 scans);
    }

    void anInboxPageIsReadInOrder() {
        TestCommunity c;
        for (const QJsonObject& fields : QList<QJsonObject>{
                 {}, {{"type", "like"}}, {{"unread", true}}, {{"grouped", true}, {"cursor", "1.1"}}}) {
            c.must("kit", "inbox.list", fields);
        }
        c.community().read({}, [](Reader& reader) {
            const QStringList pages = reader.db.statements().filter("inbox_items").filter("ORDER BY");
            QCOMPARE(pages.size(), 4);
            for (const QString& sql : pages) {
                const QStringList plan = planOf(reader.db, sql);
                QCOMPARE(plan.filter("TEMP B-TREE"), QStringList());
                QCOMPARE(plan.filter("SEARCH other"), plan.filter("other USING INDEX inbox_by_subject"));
            }
        });
    }

    void noHotStatementScansALargeTable() {
        TestCommunity server(QStringList{});
        TestCommunity replica(QStringList{});
        Community generating(server.folder()); // on a connection whose statements do not count
        synthetic::generate(generating, {100, 400});
        sync::SignInReply admission;
        server.community().write([&](Transaction& tx) { logRun(tx), admission = admissionOfReader(tx); });
        Community(replica.folder()).write([&](Transaction& tx) {
            sync::adopt(tx, Address::parse("ws://127.0.0.1:7340"), admission);
        });
        auto cursor =
            server.community().read({}, [](Reader& reader) { return server::SyncCursor::begin(reader.db); });
        driveFeed(server, cursor, replica);
        for (TestCommunity* copy : {&server, &replica}) {
            driveQueries(*copy);
            copy->community().settle(); // after which Home has a queue
            driveQueries(*copy);
            driveCommands(*copy);
        }
        driveFeed(server, cursor, replica); // which undoes and reruns the replica's commands

        QSet<QString> statements;
        for (TestCommunity* copy : {&server, &replica}) {
            for (const QString& sql : copy->community().read({}, [](Reader& reader) {
                     const QStringList prepared = reader.db.statements();
                     return prepared + statementsOfTriggers(reader.db);
                 })) {
                statements << sql.simplified();
            }
        }
        QVERIFY(statements.size() > 300);

        QStringList complaints;
        QSet<QString> needed;
        for (const QString& sql : statements) {
            const QStringList scans =
                server.community().read({}, [&](Reader& reader) { return scansIn(reader.db, sql); });
            const auto tolerated = std::ranges::find_if(
                toleratedScans, [&](const ToleratedScan& scan) { return sql.contains(scan.statement); });
            if (!scans.isEmpty() && tolerated == toleratedScans.end()) {
                complaints << scans.join(", ") + " in: " + sql;
            } else if (!scans.isEmpty()) {
                needed << tolerated->statement;
            }
        }
        for (const ToleratedScan& scan : toleratedScans) {
            if (!needed.contains(scan.statement)) {
                complaints << QString("No longer scans, so take it off the list: ") + scan.statement;
            }
        }
        for (const QString& complaint : complaints) {
            qWarning().noquote() << complaint;
        }
        QCOMPARE(complaints.size(), 0);
    }
};

QTEST_GUILESS_MAIN(QueryPlanTest)
#include "query_plan_test.moc"
