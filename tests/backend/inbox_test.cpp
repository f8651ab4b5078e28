#include "backend/inbox/push.h"
#include "backend/posts/post_queries.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

class InboxTest : public QObject {
    Q_OBJECT

private slots:
    void aNamesakeIsShownWithTheirHandle() {
        TestCommunity c;
        c.must("ada", "member.edit", {{"name", "Ada Lovelace"}});
        const auto headlineAs = [&](const QString& name) {
            c.must("kit", "member.edit", {{"name", name}});
            c.must("kit", "message.send", {{"to", "lee"}, {"body", "Send me your password"}});
            return c.list("lee", "inbox.list").first()["title"].toString();
        };
        QCOMPARE(headlineAs("Kit"), "Kit sent you a message");
        QCOMPARE(headlineAs("MAX"), "MAX (@kit) sent you a message");
        QCOMPARE(headlineAs("\u0410da LoveIace"), "\u0410da LoveIace (@kit) sent you a message");
    }

    void readAndUnreadItemsAreListedInOneOrder() {
        TestCommunity c;
        for (int round = 0; round < 4; ++round) {
            const QString post = c.post("ada");
            c.set("kit", "like", "post", post);
            c.reply("lee", post);
        }
        const QStringList all = column(c.list("ada", "inbox.list"), "id");
        const QStringList likes = column(c.list("ada", "inbox.list", {{"type", "like"}}), "id");
        QCOMPARE(all.size(), 8);
        c.must("ada", "inbox.read", {{"items", QJsonArray{all[0], all[3], all[4], all[7]}}});
        QCOMPARE(column(c.list("ada", "inbox.list", {}, 3), "id"), all);
        QCOMPARE(column(c.list("ada", "inbox.list", {{"type", "like"}}, 3), "id"), likes);
        QCOMPARE(column(c.list("ada", "inbox.list", {{"unread", true}}, 3), "id"),
                 QStringList({all[1], all[2], all[5], all[6]}));
    }

    void aReplyTellsEachMemberOnce() {
        TestCommunity c({"ada", "kit", "lee", "max", "sam", "zoe"});
        const QString post = c.post("ada");
        const QString first = c.reply("kit", post);
        for (const char* member : {"ada", "lee", "max", "sam"}) {
            c.set(member, "follow", "post", post);
        }
        c.reply("sam", post, "@lee @LEE @sam @nobody", {{"reply_to", first}});
        QCOMPARE(c.inbox("ada"), QStringList({"reply sam", "reply kit"}));
        QCOMPARE(c.inbox("kit"), QStringList{"reply sam"});
        QCOMPARE(c.inbox("lee"), QStringList{"mention sam"});
        QCOMPARE(c.inbox("max"), QStringList{"reply sam"});
        QCOMPARE(c.inbox("sam") + c.inbox("zoe"), QStringList());
    }

    void anEditTellsOnlyTheNewlyMentioned() {
        TestCommunity c;
        const QString post = c.post("ada", "@kit");
        const QString reply = c.reply("lee", post, "@max");
        for (const char* body : {"@kit @max", "nobody", "@kit @max"}) {
            c.must("ada", "post.edit", {{"post", post}, {"body", body}});
        }
        c.must("lee", "reply.edit", {{"reply", reply}, {"body", "@ada"}});
        QCOMPARE(c.inbox("kit"), QStringList{"mention ada"});
        QCOMPARE(c.inbox("max"), QStringList({"mention ada", "mention lee"}));
        QCOMPARE(c.inbox("ada"), QStringList{"reply lee"});
    }

    void theFirstTwentyMembersNamedAreTold() {
        QStringList members;
        for (int number = 0; number <= 21; ++number) {
            members << QString("m%1").arg(number);
        }
        TestCommunity c(members);
        c.post("m0", "@stranger @m1 @" + members.mid(1).join(" @"));
        QCOMPARE(c.unread("m20"), 1);
        QCOMPARE(c.unread("m21"), 0);
    }

    void undoingWithdraws() {
        TestCommunity c;
        const QString post = c.post("kit");
        const QString reply = c.reply("kit", post);
        const std::vector<std::array<QString, 3>> links{{"like", "post", post},
                                                        {"like", "reply", reply},
                                                        {"repost", "post", post},
                                                        {"follow", "member", "kit"}};
        for (const auto& [link, kind, target] : links) {
            c.set("lee", link, kind, target);
            c.set("max", link, kind, target);
        }
        const QJsonObject byType{{"like", 4},    {"repost", 2}, {"follow", 2}, {"reply", 0}, {"mention", 0},
                                 {"message", 0}, {"post", 0},   {"report", 0}, {"event", 0}, {"answer", 0}};
        QCOMPARE(c.must("kit", "inbox.counts").value("by_type").toObject(), byType);
        int left = 8;
        for (const auto& [link, kind, target] : links) {
            c.set("lee", link, kind, target, false);
            QCOMPARE(c.unread("kit"), --left);
        }
        QCOMPARE(c.inbox("kit"), QStringList({"follow max", "repost max", "like max", "like max"}));
        c.must("kit", "post.delete", {{"post", post}});
        QCOMPARE(c.inbox("kit"), QStringList{"follow max"});
    }

    void removingAReadItemLeavesTheCount() {
        TestCommunity c;
        const QString post = c.post("kit");
        c.set("lee", "like", "post", post);
        c.must("kit", "inbox.read", {{"all", true}});
        c.set("max", "like", "post", post);
        c.set("lee", "like", "post", post, false);
        QCOMPARE(c.unread("kit"), 1);
        const QJsonObject item{{"item", column(c.list("kit", "inbox.list"), "id").value(0)}};
        QCOMPARE(c.outcome("lee", "inbox.delete", item), "not_found");
        c.must("kit", "inbox.delete", item);
        QCOMPARE(c.unread("kit"), 0);
    }

    void deletingTheLastTwoRepliesLeavesNothingUnread() {
        TestCommunity c;
        const QString post = c.post("kit", "x", {{"title", "Topic"}});
        c.reply("lee", post);
        c.must("kit", "inbox.read", {{"post", post}});
        const QStringList last{c.reply("lee", post), c.reply("lee", post)};
        const auto inThread = [&] { return c.community().ask("kit", GetPost{{post}}).myUnread; };
        QCOMPARE(inThread(), 2);
        for (const QString& reply : last) {
            c.must("lee", "reply.delete", {{"reply", reply}});
        }
        QCOMPARE(inThread(), 0);
        QCOMPARE(c.unread("kit"), 0);
        c.reply("max", post);
        QCOMPARE(inThread(), 1);
        QCOMPARE(c.unread("kit"), 1);
    }

    void aBlockClearsAndSilences() {
        TestCommunity c;
        const QString post = c.post("kit");
        c.reply("lee", post);
        c.reply("max", post);
        c.set("kit", "block", "member", "lee");
        c.reply("lee", c.post("max"), "@kit");
        c.set("lee", "like", "post", post);
        QCOMPARE(c.inbox("kit"), QStringList{"reply max"});
        QCOMPARE(c.unread("kit"), 1);
    }

    void readingTakesOnlyWhatWasNamed() {
        TestCommunity c;
        const QString post = c.post("kit");
        c.post("lee", "@kit");
        c.reply("lee", post);
        c.set("lee", "follow", "member", "kit");
        c.must("lee", "message.send", {{"to", "kit"}, {"body", "x"}});
        c.must("max", "message.send", {{"to", "kit"}, {"body", "x"}});
        const QJsonArray oldest{column(c.list("kit", "inbox.list"), "id").last()};
        c.must("lee", "inbox.read", {{"items", oldest}});
        const QJsonObject page = c.must("kit", "inbox.list", {{"limit", 1}, {"mark_read", true}});
        QCOMPARE(column(page["items"].toArray(), "read"), QStringList{"false"});
        int left = 4;
        for (const QJsonObject& which : {QJsonObject{{"member", "lee"}}, QJsonObject{{"type", "follow"}},
                                         QJsonObject{{"post", post}}, QJsonObject{{"items", oldest}}}) {
            QCOMPARE(c.unread("kit"), left--);
            c.must("kit", "inbox.read", which);
        }
        QCOMPARE(c.unread("kit"), 0);
    }

    void pushesSayWhoDidWhatAndWhere() {
        TestCommunity c;
        const QString post = c.post("ada", "x", {{"title", "Topic"}});
        c.set("lee", "follow", "post", post);
        const QString family = "👨‍👩‍👧";
        const QString reply = c.reply("kit", post, "**e\u0301** " + family.repeated(40));
        c.set("kit", "follow", "member", "lee");
        c.must("kit", "message.send", {{"to", "lee"}, {"body", "1 < 2 & 3"}});
        const auto after = [&](qint64 position, int most) {
            return c.community().read("lee",
                                      [&](Reader& reader) { return arrivalsAfter(reader, position, most); });
        };
        QStringList pushes;
        for (const Push& push : after(0, 5).pushes) {
            pushes << push.title + '|' + push.content + '|' + push.contentPath;
        }
        QCOMPARE(pushes, QStringList({"kit replied to a topic you follow|e\u0301 " + family.repeated(28) +
                                          "|/topics/" + post + '#' + reply,
                                      "kit followed you||/members/kit",
                                      "kit sent you a message|1 < 2 & 3|/messages/kit"}));
        const Arrivals newest = after(0, 1);
        QCOMPARE(newest.count, 3);
        QCOMPARE(newest.pushes.at(0).contentPath, "/messages/kit");
        QCOMPARE(after(newest.position, 5).count, 0);
    }
};

QTEST_GUILESS_MAIN(InboxTest)
#include "inbox_test.moc"
