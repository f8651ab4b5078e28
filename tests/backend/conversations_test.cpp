#include "backend/messages/conversations.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

/// ada's, with kit and lee.
struct Group : TestCommunity {
    QString say(const QString& as, const QString& body, QJsonObject fields = {}) {
        fields["conversation"] = id;
        fields["body"] = body;
        return must(as, "message.send", fields)["id"].toString();
    }
    QStringList bodies(const QString& as) {
        return column(list(as, "message.list", {{"conversation", id}}, 2), "body");
    }
    QString setMember(const QString& as, const QString& member, bool on = true) {
        return outcome(as, "membership.set", {{"conversation", id}, {"member", member}, {"on", on}});
    }

    QString id = must("ada", "conversation.create",
                      {{"members", QJsonArray{"kit", "LEE", "kit"}}, {"name", "Picnic"}})["id"]
                     .toString();
};

} // namespace

class ConversationsTest : public QObject {
    Q_OBJECT

private slots:
    void aGroupsMessagesReachEachMemberOnce() {
        Group c;
        const QString first = c.say("ada", "Saturday?");
        c.say("kit", "Yes");
        c.must("ada", "message.send", {{"to", "lee"}, {"body", "Aside"}});
        QCOMPARE(c.bodies("lee"), QStringList({"Yes", "Saturday?"}));
        const QJsonArray talks = c.list("lee", "conversation.list", {}, 1);
        QCOMPARE(fieldsOf(talks[0].toObject(), {"member", "unread"}), "ada 1");
        QCOMPARE(fieldsOf(talks[1].toObject(), {"id", "name", "unread", "first_unread"}),
                 c.id + " Picnic 2 " + first);
        QCOMPARE(talks[1]["members"].toArray(), QJsonArray({"ada", "kit", "lee"}));
        QCOMPARE(fieldsOf(c.list("kit", "inbox.list")[0].toObject(), {"title", "content_path"}),
                 "ada wrote to “Picnic” /messages/" + c.id);

        c.must("lee", "inbox.read", {{"member", "ada"}});
        QCOMPARE(c.unread("lee"), 2);
        c.must("lee", "inbox.read", {{"conversation", c.id}});
        QCOMPARE(c.unread("lee"), 0);
        QCOMPARE(c.list("kit", "search", {{"text", "in:messages saturday"}}).at(0)["conversation"].toString(),
                 c.id);
        QCOMPARE(c.drift(), 0);
    }

    void someoneAddedSeesMessagesFromThenOn() {
        Group c;
        const QString early = c.say("ada", "About max");
        QCOMPARE(c.setMember("kit", "max"), "ok");
        c.say("ada", "Welcome", {{"reply_to", early}});
        QCOMPARE(c.bodies("max"), QStringList{"Welcome"});
        QCOMPARE(c.outcome("max", "message.get", {{"message", early}}), "not_found");
        QCOMPARE(c.list("max", "search", {{"text", "about"}}).size(), 0);

        QCOMPARE(c.setMember("ada", "max", false), "forbidden");
        QCOMPARE(c.setMember("max", "max", false), "ok");
        QCOMPARE(c.unread("max") + c.list("max", "conversation.list").size(), 0);
        c.say("ada", "Gone");
        c.setMember("kit", "max");
        QCOMPARE(c.bodies("max"), QStringList());
        QCOMPARE(c.drift(), 0);
    }

    void aGroupHoldsFrom2To50() {
        Group c;
        QJsonArray others;
        for (int number = 0; number < 49; ++number) {
            others << QString("guest%1").arg(number);
            c.must({}, "member.create", {{"handle", others.last()}});
        }
        QCOMPARE(c.outcome("ada", "conversation.create", {{"members", QJsonArray{"ada"}}}), "invalid");
        QCOMPARE(c.outcome("ada", "conversation.create", {{"members", others}, {"id", c.id}}), "conflict");
        c.id = c.must("ada", "conversation.create", {{"members", others}})["id"].toString();
        QCOMPARE(c.setMember("ada", "kit"), "too_large");
    }

    void aBlockStopsAddingAndFoldsMessages() {
        Group c;
        c.set("kit", "block", "member", "lee");
        c.set("max", "block", "member", "ada");
        QCOMPARE(c.setMember("ada", "max"), "forbidden");
        QCOMPARE(c.outcome("max", "conversation.create", {{"members", QJsonArray{"ada"}}}), "forbidden");
        const QString message = c.say("lee", "Hello");
        QCOMPARE(fieldsOf(c.must("kit", "message.get", {{"message", message}}), {"folded"}), "true");
        QCOMPARE(fieldsOf(c.must("ada", "message.get", {{"message", message}}), {"folded"}), "-");
        QCOMPARE(c.unread("kit"), 0);
    }

    void twoMembersHaveOneConversationWithOneId() {
        Group c;
        c.must("ada", "message.send", {{"to", "max"}, {"body", "One"}});
        c.id = c.list("max", "conversation.list").at(0)["id"].toString();
        QCOMPARE(c.must("ada", "conversation.get", {{"member", "max"}})["id"].toString(), c.id);
        c.say("max", "Two");
        QCOMPARE(c.bodies("ada"), QStringList({"Two", "One"}));
        QCOMPARE(column(c.list("ada", "message.list", {{"member", "max"}}), "body"), c.bodies("max"));
        QCOMPARE(c.outcome("kit", "message.list", {{"conversation", c.id}}), "not_found");
        QCOMPARE(c.setMember("ada", "kit"), "invalid");
        QCOMPARE(c.outcome("kit", "conversation.create", {{"members", QJsonArray{"max"}}, {"id", c.id}}),
                 "conflict");
    }

    void onlyItsAuthorEditsOrDeletesAMessage() {
        Group c;
        const QString message = c.say("kit", "Sundy");
        const QJsonValue version = c.must("kit", "message.get", {{"message", message}}).value("version");
        QCOMPARE(c.outcome("ada", "message.edit", {{"message", message}, {"body", "No"}}), "forbidden");
        QCOMPARE(c.outcome("ada", "message.delete", {{"message", message}}), "forbidden");
        c.must("kit", "message.edit", {{"message", message}, {"body", "Sunday"}, {"version", version}});
        QCOMPARE(c.outcome("kit", "message.edit",
                           {{"message", message}, {"body", "Monday"}, {"version", version}}),
                 "conflict");
        QVERIFY(c.must("lee", "message.get", {{"message", message}}).contains("edited"));
        QCOMPARE(c.list("lee", "search", {{"text", "sunday"}}).size(), 1);
        c.must("kit", "message.delete", {{"message", message}});
        QCOMPARE(c.bodies("lee").size() + c.unread("lee"), 0);
        QCOMPARE(c.drift(), 0);
    }

    void anAnswerStaysInItsConversation() {
        Group c;
        const QJsonValue aside =
            c.must("ada", "message.send", {{"to", "kit"}, {"body", "Aside"}}).value("id");
        QCOMPARE(
            c.outcome("kit", "message.send", {{"conversation", c.id}, {"body", "No"}, {"reply_to", aside}}),
            "invalid");
        QCOMPARE(c.outcome("kit", "message.send", {{"to", "lee"}, {"body", "No"}, {"reply_to", aside}}),
                 "invalid");
        c.must("kit", "message.send", {{"to", "ada"}, {"body", "Yes"}, {"reply_to", aside}});
        QCOMPARE(c.list("ada", "message.list", {{"member", "kit"}}).at(0)["reply_to"], aside);
    }

    void aMessageEndsArchivingUnlessMuted() {
        Group c;
        c.must("kit", "conversation.edit", {{"conversation", c.id}, {"archived", true}});
        c.must("lee", "conversation.edit", {{"conversation", c.id}, {"archived", true}, {"muted", true}});
        QCOMPARE(c.list("kit", "conversation.list").size(), 0);
        c.say("ada", "Hello");
        QCOMPARE(c.list("kit", "conversation.list").size(), 1);
        QCOMPARE(fieldsOf(c.list("lee", "conversation.list", {{"archived", true}})[0].toObject(),
                          {"muted", "unread"}),
                 "true 0");

        c.must("max", "conversation.edit", {{"member", "ada"}, {"muted", true}});
        c.must("ada", "message.send", {{"to", "max"}, {"body", "Hello"}});
        c.must("kit", "message.send", {{"to", "max"}, {"body", "Hello"}});
        QCOMPARE(c.inbox("max"), QStringList{"message kit"});
    }

    void aReportedMessageIsShownToTheStaff() {
        TestCommunity c;
        const QJsonValue message =
            c.must("kit", "message.send", {{"to", "lee"}, {"body", "Rude"}}).value("id");
        c.must("kit", "message.send", {{"to", "lee"}, {"body", "Other"}});
        c.must("lee", "report.create", {{"message", message}});
        QCOMPARE(c.inbox("ada"), QStringList{"report lee"});
        const QJsonObject report = c.must("ada", "report.list")["items"][0].toObject();
        QCOMPARE(fieldsOf(report, {"author", "text"}), "kit Rude");
        c.must("ada", "report.dismiss", {{"report", report["id"]}, {"delete", true}});
        QCOMPARE(column(c.list("lee", "message.list", {{"member", "kit"}}), "body"), QStringList{"Other"});
        QCOMPARE(c.unread("ada"), 0);
    }

    void aFirstPageIsTheSameHoweverFewMessagesItNeeds() {
        TestCommunity c({"ada", "kit", "lee", "max", "zoe"});
        QStringList newestFirst;
        for (const QString& other :
             QString("kit kit kit lee max zoe kit lee max zoe lee lee lee lee lee lee").split(' ')) {
            c.must(other, "message.send", {{"to", "ada"}, {"body", "Hi"}});
            newestFirst.removeOne(other);
            newestFirst.prepend(other);
            for (const int limit : {1, 2}) {
                const Page page = c.community().ask("ada", ListConversations{.paging = {.limit = limit}});
                QStringList keys;
                std::ranges::transform(page.entries, std::back_inserter(keys), &Entry::key);
                QCOMPARE(keys, newestFirst.mid(0, limit));
                QCOMPARE(page.hasMore, newestFirst.size() > limit);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ConversationsTest)
#include "conversations_test.moc"
