#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

QString makePoll(TestCommunity& c, QJsonObject poll = {}) {
    poll["options"] = QJsonArray{"Mon", "Tue", "Wed"};
    return c.post("ada", "", {{"title", "Which day?"}, {"poll", poll}});
}

QString vote(TestCommunity& c, const QString& as, const QString& post, const QJsonArray& choices) {
    return c.outcome(as, "poll.vote", {{"post", post}, {"choices", choices}});
}

QString tallyOf(TestCommunity& c, const QString& post) {
    const QJsonObject poll = c.get("post", post)["poll"].toObject();
    return column(poll["options"].toArray(), "votes").join(' ') + " of " + fieldsOf(poll, {"voters"});
}

} // namespace

class PollsTest : public QObject {
    Q_OBJECT

private slots:
    void aLaterVoteReplacesTheEarlier_data() {
        QTest::addColumn<bool>("anonymous");
        QTest::newRow("public") << false;
        QTest::newRow("anonymous") << true;
    }

    void aLaterVoteReplacesTheEarlier() {
        QFETCH(bool, anonymous);
        TestCommunity c;
        const QString post = makePoll(c, {{"anonymous", anonymous}, {"multiple", true}});
        QCOMPARE(tallyOf(c, post), "0 0 0 of 0");
        QCOMPARE(vote(c, "kit", post, {0, 2, 2}), "ok");
        QCOMPARE(vote(c, "lee", post, {2}), "ok");
        QCOMPARE(vote(c, "lee", post, {2}), "ok");
        QCOMPARE(tallyOf(c, post), "1 0 2 of 2");
        QCOMPARE(c.must("kit", "post.get", {{"post", post}}).value("poll")["my_choices"], QJsonArray({0, 2}));
        QVERIFY(c.get("post", post).value("poll")["my_choices"].isUndefined());

        QCOMPARE(vote(c, "kit", post, {1}), "ok");
        QCOMPARE(tallyOf(c, post), "0 1 1 of 2");
        QCOMPARE(vote(c, "lee", post, {}), "ok");
        QCOMPARE(tallyOf(c, post), "0 1 0 of 1");
        QCOMPARE(vote(c, "lee", post, {0}), "ok");
        c.must("kit", "account.delete", {{"confirm", "kit"}});
        QCOMPARE(tallyOf(c, post), "1 0 0 of 1");
        QCOMPARE(c.outcome("ada", "poll.voters", {{"post", post}}), anonymous ? "forbidden" : "ok");
        QCOMPARE(c.drift(), 0);
    }

    void votersAreListedByOption() {
        TestCommunity c;
        const QString post = makePoll(c);
        for (const auto& [member, choice] : {std::pair{"max", 1}, {"kit", 0}, {"lee", 1}}) {
            QCOMPARE(vote(c, member, post, {choice}), "ok");
        }
        const QJsonArray options = c.must({}, "poll.voters", {{"post", post}})["items"].toArray();
        QCOMPARE(options[1], (QJsonObject{{"text", "Tue"}, {"members", QJsonArray{"max", "lee"}}}));
    }

    void badPollsAndVotesAreRefused() {
        TestCommunity c;
        for (const QJsonArray& options :
             {QJsonArray{"One"}, QJsonArray{"Same", " Same"}, QJsonArray{"A", " "}, QJsonArray{1, 2}}) {
            QCOMPARE(
                c.outcome("ada", "post.create", {{"body", "x"}, {"poll", QJsonObject{{"options", options}}}}),
                "invalid");
        }
        QCOMPARE(c.outcome("ada", "post.create",
                           {{"body", "x"},
                            {"poll", QJsonObject{{"options", QJsonArray{"A", "B"}}, {"anonymus", true}}}}),
                 "invalid");
        QCOMPARE(c.list({}, "post.list").size(), 0);

        const QString post = makePoll(c);
        for (const QJsonArray& choices :
             {QJsonArray{3}, QJsonArray{-1}, QJsonArray{0, 1}, QJsonArray{"0"}, QJsonArray{0.5}}) {
            QCOMPARE(vote(c, "kit", post, choices), "invalid");
        }
        QCOMPARE(vote(c, "kit", c.post("ada"), {0}), "not_found");
    }

    void aClosedPollTakesNoVote() {
        TestCommunity c;
        const QString timed = makePoll(
            c, {{"closes", QDateTime::fromMSecsSinceEpoch(c.now + 1000, Qt::UTC).toString(Qt::ISODate)}});
        const QString open = makePoll(c);
        c.must("ada", "post.arrange", {{"post", timed}, {"locked", true}});
        QCOMPARE(vote(c, "kit", timed, {0}), "ok");
        c.now += 1000;
        QCOMPARE(c.get("post", timed).value("poll")["closed"], true);
        QCOMPARE(vote(c, "kit", timed, {1}), "forbidden");
        QCOMPARE(vote(c, "kit", timed, {0}), "ok");

        QCOMPARE(c.outcome("kit", "poll.close", {{"post", open}}), "forbidden");
        c.must("ada", "poll.close", {{"post", open}});
        QCOMPARE(vote(c, "kit", open, {0}), "forbidden");
    }

    void aTitleIsEnoughButCannotBeTakenAway() {
        TestCommunity c;
        const QString post = makePoll(c);
        QCOMPARE(c.outcome("ada", "post.edit", {{"post", post}, {"body", ""}, {"title", "Which evening?"}}),
                 "ok");
        QCOMPARE(c.outcome("ada", "post.edit", {{"post", post}, {"body", ""}, {"title", ""}}), "invalid");
        QCOMPARE(c.outcome("ada", "post.create", {{"body", ""}, {"title", "No poll"}}), "invalid");
    }

    void emptyingThePostErasesThePoll() {
        TestCommunity c;
        const QString post = makePoll(c);
        QCOMPARE(vote(c, "kit", post, {0}), "ok");
        c.reply("kit", post);
        c.must("ada", "post.delete", {{"post", post}});
        QVERIFY(!c.get("post", post).contains("poll"));
        QCOMPARE(c.number("SELECT count(*) FROM polls, poll_votes WHERE options || choices <> ''"), 0);
    }

    void aTallyThatLacksVotesIsRepaired() {
        TestCommunity c;
        const QString post = makePoll(c);
        QCOMPARE(vote(c, "kit", post, {1}), "ok");
        c.tamper("UPDATE polls SET votes = '[1,0,0]'");
        QCOMPARE(c.drift(), 1);
        c.must({}, "check", {{"repair", true}});
        QCOMPARE(tallyOf(c, post), "0 1 0 of 1");
    }
};

QTEST_GUILESS_MAIN(PollsTest)
#include "polls_test.moc"
