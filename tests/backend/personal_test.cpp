#include "backend/text/words.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

QString unreadIn(TestCommunity& c, const QString& member, const QString& post) {
    return fieldsOf(c.must(member, "thread.get", {{"post", post}}),
                    {"new", "unread_replies", "first_unread"});
}

} // namespace

class PersonalTest : public QObject {
    Q_OBJECT

private slots:
    void aChannelCountsItsUnreadThreads() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "tea"}});
        const auto unread = [&] {
            return c.must("kit", "channel.get", {{"channel", "tea"}})["unread"].toInt();
        };
        const QString own = c.post("kit", "Mine", {{"channel", "tea"}});
        QCOMPARE(unread(), 0);
        const QString first = c.post("lee", "One", {{"channel", "tea"}});
        const QString second = c.post("lee", "Two", {{"channel", "tea"}});
        QCOMPARE(unread(), 2);
        c.must("kit", "thread.read", {{"post", first}});
        QCOMPARE(unread(), 1);
        c.must("kit", "channel.read", {{"channel", "tea"}});
        QCOMPARE(unread(), 0);
        QCOMPARE(c.must("kit", "thread.get", {{"post", second}}).value("new"), true);

        const QString reply = c.reply("max", own);
        c.reply("kit", second);
        QCOMPARE(unread(), 1);
        c.must("max", "reply.delete", {{"reply", reply}});
        QCOMPARE(unread(), 0);
        c.set("kit", "mute", "post", first);
        c.reply("max", first);
        QCOMPARE(unread(), 0);
        c.must({}, "member.create", {{"handle", "new"}});
        QVERIFY(!c.must("new", "channel.get", {{"channel", "tea"}}).contains("unread"));
    }

    void whatOthersWriteIsUnreadUntilItIsRead() {
        TestCommunity c;
        const QString post = c.post("ada");
        QCOMPARE(unreadIn(c, "ada", post), "false 0 -");
        const QString first = c.reply("lee", post);
        c.reply("kit", post);
        const QString third = c.reply("lee", post);
        QCOMPARE(unreadIn(c, "kit", post), "true 2 " + first);

        const qint64 upTo = c.number("SELECT min(position) FROM replies");
        c.must("kit", "thread.read", {{"post", post}, {"up_to", upTo}});
        QCOMPARE(unreadIn(c, "kit", post), "false 1 " + third);
        c.must("kit", "thread.read", {{"post", post}});
        c.must("kit", "thread.read", {{"post", post}, {"up_to", upTo}});
        QCOMPARE(unreadIn(c, "kit", post), "false 0 -");
        QCOMPARE(unreadIn(c, "max", post), "true 3 " + first);
    }

    void deletingTheLastRepliesLeavesNothingUnreadAndHidesNothing_data() {
        QTest::addColumn<bool>("wereRead");
        QTest::newRow("read") << true;
        QTest::newRow("unread") << false;
    }

    void deletingTheLastRepliesLeavesNothingUnreadAndHidesNothing() {
        QFETCH(bool, wereRead);
        TestCommunity c;
        const QString post = c.post("kit");
        const QStringList last{c.reply("lee", post), c.reply("lee", post)};
        if (wereRead) {
            c.must("kit", "thread.read", {{"post", post}});
        }
        for (const QString& reply : last) {
            c.must("lee", "reply.delete", {{"reply", reply}});
        }
        QCOMPARE(unreadIn(c, "kit", post), "false 0 -");
        const QString next = c.reply("lee", post);
        QCOMPARE(unreadIn(c, "kit", post), "false 1 " + next);
    }

    void whatCameBeforeAMemberOrFromElsewhereIsNotUnread() {
        TestCommunity c;
        const QString post = c.post("ada");
        c.reply("kit", post);
        c.must({}, "member.create", {{"handle", "zoe"}});
        QCOMPARE(unreadIn(c, "zoe", post), "false 0 -");
        c.now += 60'000;
        const QJsonObject brought =
            c.must("ada", "post.bring", {{"body", "Old"}, {"created", "2030-01-01T00:00:00Z"}});
        QCOMPARE(unreadIn(c, "zoe", brought["id"].toString()), "false 0 -");
    }

    void postsBroughtFromOneInstantHavePlacesOfTheirOwn() {
        TestCommunity c;
        for (const QString digit : {"1", "2", "3"}) { // ids that end alike ask for the same place
            c.must("ada", "post.bring",
                   {{"id", digit + "0000000-0000-4000-8000-000000000007"},
                    {"body", "Old"},
                    {"created", "2020-01-01T00:00:00Z"}});
        }
        QCOMPARE(c.number("SELECT count(DISTINCT position) FROM posts WHERE created = 1577836800000"), 3);
        QCOMPARE(c.drift(), 0);
    }

    void bookmarksAndRemindersAreOnesOwnAndGoWithTheirPost() {
        TestCommunity c;
        const QStringList posts = c.postMany("ada", 3);
        for (const int index : {2, 0, 1}) {
            c.set("kit", "bookmark", "post", posts[index]);
            c.must("kit", "reminder.set",
                   {{"post", posts[index]}, {"at", QString("2025-01-0%1T09:00:00Z").arg(index + 1)}});
        }
        c.must("kit", "reminder.set", {{"post", posts[0]}, {"at", "2025-02-01T10:00:00+01:00"}});
        QCOMPARE(column(c.list("kit", "bookmark.list", {}, 2), "id"),
                 QStringList({posts[1], posts[0], posts[2]}));
        QCOMPARE(column(c.list("kit", "reminder.list", {}, 2), "post"),
                 QStringList({posts[1], posts[2], posts[0]}));
        QCOMPARE(fieldsOf(c.must("kit", "thread.get", {{"post", posts[0]}}), {"bookmarked", "reminder"}),
                 "true 2025-02-01T09:00:00.000Z");
        QCOMPARE(c.list("lee", "bookmark.list").size() + c.list("lee", "reminder.list").size(), 0);

        c.must("ada", "post.delete", {{"post", posts[1]}});
        c.set("kit", "bookmark", "post", posts[0], false);
        c.must("kit", "reminder.set", {{"post", posts[0]}});
        QCOMPARE(column(c.list("kit", "bookmark.list"), "id"), QStringList{posts[2]});
        QCOMPARE(column(c.list("kit", "reminder.list"), "post"), QStringList{posts[2]});
        QCOMPARE(c.outcome("kit", "reminder.set", {{"post", posts[0]}, {"at", "tomorrow"}}), "invalid");
    }

    void aWatchedChannelTellsOfEachNewPostOnce() {
        TestCommunity c;
        c.must("ada", "channel.create", {{"name", "tea"}});
        for (const char* member : {"ada", "kit", "lee"}) {
            c.set(member, "watch", "channel", "tea");
        }
        c.post("ada", "Elsewhere");
        const QString post = c.post("ada", "For @lee", {{"channel", "tea"}});
        c.reply("ada", post);
        QCOMPARE(c.inbox("kit"), QStringList{"post ada"});
        QCOMPARE(c.inbox("lee"), QStringList{"mention ada"});
        QCOMPARE(c.inbox("ada") + c.inbox("max"), QStringList());
        QCOMPARE(c.must("kit", "inbox.counts").value("by_type").toObject().value("post"), 1);
        c.must("ada", "post.delete", {{"post", post}});
        c.set("kit", "watch", "channel", "tea", false);
        c.post("ada", "Unwatched", {{"channel", "tea"}});
        QCOMPARE(c.unread("kit"), 0);
        QCOMPARE(c.drift(), 0);
    }

    void onlyAMentionGetsThroughAMutedThread() {
        TestCommunity c;
        const QString post = c.post("kit");
        c.set("kit", "mute", "post", post);
        c.reply("lee", post);
        c.set("lee", "like", "post", post);
        c.set("lee", "repost", "post", post);
        c.reply("max", post, "@kit");
        c.set("kit", "mute", "post", post, false);
        c.reply("ada", post);
        QCOMPARE(c.inbox("kit"), QStringList({"reply ada", "mention max"}));
    }

    void aMutedWordSilencesOthersTextButNoMessage() {
        TestCommunity c;
        c.set("kit", "mute", "word", " Café  talk ");
        c.set("kit", "mute", "word", "CAFE TALK");
        QCOMPARE(c.must("kit", "mute.list").value("words"), QJsonArray{"Café talk"});
        const QString post = c.post("kit", "My own cafe talk");
        c.reply("lee", post, "More *cafe* talk, @kit");
        c.post("lee", "@kit", {{"title", "Cafe talk"}});
        c.set("lee", "like", "post", post);
        c.must("lee", "message.send", {{"to", "kit"}, {"body", "cafe talk"}});
        c.set("kit", "mute", "word", "cafe talk", false);
        c.reply("max", post, "cafe talk");
        QCOMPARE(c.inbox("kit"), QStringList({"reply max", "message lee", "like lee"}));
        QCOMPARE(c.outcome("kit", "mute.set", {{"word", " "}, {"on", true}}), "invalid");
    }

    void phrasesAreMatchedAsWholeWords() {
        QVERIFY(text::holdsPhrase("The Art of tea", "art"));
        QVERIFY(!text::holdsPhrase("A party, an artist", "art"));
        QVERIFY(text::holdsPhrase("A party of ＡＲＴ!", "art"));
        QVERIFY(text::holdsPhrase("I like c++20", "C++"));
        QVERIFY(text::holdsPhrase("我们今天喝茶吧", "喝茶"));
        QVERIFY(text::holdsPhrase("我喜欢art的书", "art"));
        QVERIFY(!text::holdsPhrase("がっこう", "かっこう"));
    }

    void aRepostWithACommentIsAPostThatTellsTheQuotedAuthor() {
        TestCommunity c;
        const QString original = c.post("kit");
        const QString quote = c.post("lee", "Look", {{"quotes", original}});
        c.post("max", "Look, @kit", {{"quotes", original}});
        QCOMPARE(c.get("post", quote).value("quotes"), original);
        QCOMPARE(c.inbox("kit"), QStringList({"mention max", "repost lee"}));
        QCOMPARE(column(c.list("kit", "inbox.list"), "title").last(), "lee reposted you with a comment");
        c.must("kit", "post.delete", {{"post", original}});
        QCOMPARE(c.get("post", quote).value("body"), "Look");
        QCOMPARE(c.outcome("lee", "post.create", {{"body", "Again"}, {"quotes", original}}), "not_found");
    }

    void likesAndRepostsOfOneTextAreGrouped() {
        TestCommunity c;
        const QString post = c.post("kit");
        const QString reply = c.reply("kit", post);
        for (const char* member : {"ada", "lee", "max"}) {
            c.set(member, "like", "post", post);
            c.set(member, "repost", "post", post);
            c.reply(member, post);
        }
        c.set("ada", "like", "reply", reply);
        c.set("max", "like", "post", post, false);
        const QJsonArray items = c.list("kit", "inbox.list", {{"grouped", true}}, 2);
        QCOMPARE(column(items, "type").join(' '), "like reply repost reply like reply");
        QCOMPARE(column(items, "actor").join(' '), "ada max max lee lee ada");
        QCOMPARE(c.unread("kit"), 9);
    }

    void anItemCanBeMarkedUnreadByItsOwnerAlone() {
        TestCommunity c;
        c.post("lee", "@kit");
        const QString item = column(c.list("kit", "inbox.list", {{"mark_read", true}}), "id").value(0);
        QCOMPARE(c.outcome("lee", "inbox.unread", {{"item", item}}), "not_found");
        QCOMPARE(c.unread("kit"), 0);
        c.must("kit", "inbox.unread", {{"item", item}});
        c.must("kit", "inbox.unread", {{"item", item}});
        QCOMPARE(c.unread("kit"), 1);
        QCOMPARE(c.drift(), 0);
    }
};

QTEST_GUILESS_MAIN(PersonalTest)
#include "personal_test.moc"
