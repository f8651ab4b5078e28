#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    void aTopicIsUnansweredUntilAReplyIsMarked() {
        TestCommunity c;
        const QString post = c.post("kit", "Which?", {{"title", "Pots"}});
        c.post("kit", "Vote", {{"title", "Poll"}, {"poll", QJsonObject{{"options", QJsonArray{"A", "B"}}}}});
        const QString first = c.reply("lee", post);
        const QString second = c.reply("max", post);
        const auto unanswered = [&] {
            return column(c.list({}, "post.list", {{"order", "unanswered"}}), "title");
        };
        QCOMPARE(unanswered(), QStringList{"Pots"});

        QCOMPARE(c.outcome("lee", "answer.set", {{"reply", first}, {"on", true}}), "forbidden");
        c.set("kit", "answer", "reply", first);
        QCOMPARE(c.get("post", post).value("answer"), first);
        QCOMPARE(unanswered(), QStringList());
        QCOMPARE(c.inbox("lee"), QStringList{"answer kit"});

        c.set("ada", "answer", "reply", second);
        c.set("kit", "answer", "reply", first, false);
        QCOMPARE(c.get("post", post).value("answer"), second);
        QCOMPARE(c.inbox("lee") + c.inbox("max"), QStringList{"answer ada"});

        c.must("lee", "reply.delete", {{"reply", first}});
        QCOMPARE(unanswered(), QStringList());
        c.must("max", "reply.delete", {{"reply", second}});
        QVERIFY(!c.get("post", post).contains("answer"));
        QCOMPARE(unanswered(), QStringList{"Pots"});
        QCOMPARE(c.drift(), 0);
    }
};

QTEST_GUILESS_MAIN(AnswersTest)
#include "answers_test.moc"
