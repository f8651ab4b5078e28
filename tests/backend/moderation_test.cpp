#include "backend/accounts/invitations.h"
#include "backend/api/call.h"
#include "backend/moderation/audit_wording.h"
#include "tests/support/test_community.h"

#include <QJsonDocument>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

const QStringList roles{"admin", "moderator", "member", "suspended"};

QJsonObject withPollAndEvent(QJsonObject post) {
    post["poll"] = QJsonObject{{"options", QJsonArray{"A", "B"}}};
    post["event"] = QJsonObject{{"starts", "2030-01-01T00:00Z"}};
    return post;
}

/// A member in each role, and `other`, who wrote `post` and `reply` and has been reported for it.
struct Cast : TestCommunity {
    Cast() : TestCommunity(roles + QStringList{"other", "witness"}) {
        must("admin", "channel.create", {{"name", "tea"}});
        community().write([](Transaction& tx) {
            tx.insert("feed_addresses",
                      {{"feed", tx.insert("feeds", tx.nextMoment(), {{"uuid", newId()}, {"channel", 1}})},
                       {"member", 1},
                       {"url", "https://a.invalid"}});
        });
        post = TestCommunity::post("other", "A post", withPollAndEvent({{"channel", "tea"}}));
        reply = TestCommunity::reply("other", post);
        must("admin", "role.set", {{"member", "moderator"}, {"role", "moderator"}});
        must("witness", "report.create", {{"reply", reply}, {"reason", "Rude"}});
        community().write(
            [](Transaction& tx) { accounts::setServedAddress(tx, Address::parse("ws://127.0.0.1:1")); });
    }

    QStringList queue(const QString& as) {
        return column(must(as, "report.list")["items"].toArray(), "reason");
    }

    QStringList log() {
        QStringList lines;
        for (const auto& entry : must("admin", "audit.list")["items"].toArray()) {
            lines.prepend(fieldsOf(entry.toObject(), {"actor", "do", "subject", "detail"}));
        }
        return lines.sliced(1);
    }

    QString post;
    QString reply;
};

struct Allowed {
    const char* request;
    const char* fields;  ///< JSON with single quotes. Words in capitals stand for ids.
    const char* allowed; ///< The first letters of the roles: `Amus` is everyone.
};

// clang-format off
constexpr auto permissions = std::to_array<Allowed>({
    {"member.create", "'handle':'new'", "Amu"},
    {"member.edit", "'bio':'Hi'", "Amu"},
    {"channel.create", "'name':'new'", "Amu"},
    {"post.create", "'body':'Hi'", "Amu"},
    {"post.bring", "'body':'Hi','created':'2020-01-01T00:00:00Z'", "Amu"},
    {"post.edit", "'post':'OWN','body':'Hi'", "Amu"},
    {"post.edit", "'post':'POST','body':'Hi'", ""},
    {"post.delete", "'post':'OWN'", "Amus"},
    {"post.delete", "'post':'POST'", "Am"},
    {"reply.create", "'post':'POST','body':'Hi'", "Amu"},
    {"reply.edit", "'reply':'REPLY','body':'Hi'", ""},
    {"reply.delete", "'reply':'REPLY'", "Am"},
    {"like.set", "'post':'POST','on':true", "Amu"},
    {"reaction.set", "'post':'POST','emoji':'👍','on':true", "Amu"},
    {"poll.vote", "'post':'POST','choices':[0]", "Amu"},
    {"poll.close", "'post':'POST'", "Am"},
    {"poll.close", "'post':'OWN'", "Amu"},
    {"rsvp.set", "'post':'POST','answer':'yes'", "Amu"},
    {"event.edit", "'post':'POST','starts':'2031-01-01T00:00Z'", ""},
    {"event.edit", "'post':'OWN','starts':'2031-01-01T00:00Z'", "Amu"},
    {"answer.set", "'reply':'REPLY','on':true", "Am"},
    {"post.schedule", "'body':'Hi','at':'2031-01-01T00:00Z'", "Amu"},
    {"schedule.set", "'post':'LATER','at':'2031-01-01T00:00Z'", "Amu"},
    {"schedule.cancel", "'post':'LATER'", "Amus"},
    {"channel.read", "'channel':'tea'", "Amus"},
    {"repost.set", "'post':'POST','on':true", "Amu"},
    {"follow.set", "'member':'other','on':true", "Amu"},
    {"block.set", "'member':'other','on':true", "Amus"},
    {"message.send", "'to':'other','body':'Hi'", "Amu"},
    {"message.edit", "'message':'SENT','body':'Hi'", "Amu"},
    {"message.delete", "'message':'SENT'", "Amus"},
    {"conversation.create", "'members':['other']", "Amu"},
    {"conversation.edit", "'conversation':'GROUP','muted':true", "Amus"},
    {"conversation.edit", "'conversation':'GROUP','name':'New'", "Amu"},
    {"membership.set", "'conversation':'GROUP','member':'witness','on':true", "Amu"},
    {"membership.set", "'conversation':'GROUP','member':'other','on':false", ""},
    {"membership.set", "'channel':'board','member':'witness','on':true", "Amu"},
    {"membership.set", "'channel':'board','member':'other','on':false", "Am"},
    {"membership.set", "'channel':'board','member':'SELF','on':false", "Amus"},
    {"membership.confirm", "'channel':'board'", "Amus"},
    {"views.add", "'views':{'POST':1}", "Amus"},
    {"inbox.read", "'all':true", "Amus"},
    {"inbox.unread", "'item':'ITEM'", "Amus"},
    {"inbox.delete", "'item':'ITEM'", "Amus"},
    {"timeline.mark", "", "Amus"},
    {"thread.read", "'post':'POST'", "Amus"},
    {"bookmark.set", "'post':'POST','on':true", "Amus"},
    {"reminder.set", "'post':'POST'", "Amus"},
    {"watch.set", "'channel':'tea','on':true", "Amus"},
    {"mute.set", "'word':'tea','on':true", "Amus"},
    {"report.create", "'post':'POST'", "Amu"},
    {"channel.publish", "'channel':'tea','on':true", "A"},
    {"feed.add", "'url':'b.invalid'", "A"},
    {"feed.remove", "'url':'a.invalid'", "A"},
    {"settings.set", "'name':'New'", "A"},
    {"role.set", "'member':'other','role':'moderator'", "A"},
    {"suspension.set", "'member':'other','on':true", "Am"},
    {"suspension.set", "'member':'moderator','on':true", ""},
    {"suspension.set", "'member':'admin','on':true", ""},
    {"suspension.set", "'member':'suspended','on':false", "Am"},
    {"member.remove", "'member':'other'", "Am"},
    {"member.remove", "'member':'other','purge':true", "Am"},
    {"member.remove", "'member':'moderator'", "A"},
    {"member.remove", "'member':'admin'", ""},
    {"channel.edit", "'channel':'tea','archived':true", "Am"},
    {"channel.delete", "'channel':'tea','delete_posts':true", "Am"},
    {"private_channel.list", "", "A"},
    {"post.arrange", "'post':'OWN','pinned':true", "Am"},
    {"report.list", "", "Am"},
    {"report.dismiss", "'report':'COMPLAINT'", "Am"},
    {"audit.list", "", "Am"},
    {"invitation.create", "", "A"},
    {"invitation.create", "'member':'other','reset':true", "A"},
    {"invitation.list", "", "A"},
    {"invitation.revoke", "'invitation':'INVITATION'", "A"},
    {"device.list", "", "Amus"},
    {"push.token", "", "Amus"},
    {"account.delete", "'confirm':'SELF'", "mus"},
});
// clang-format on

} // namespace

class ModerationTest : public QObject {
    Q_OBJECT

private slots:
    void theLogReadsAsSentences() {
        Cast c;
        c.must("admin", "channel.edit",
               {{"channel", "tea"}, {"name", "%1, or so"}, {"description", "New"}, {"staff_only", true}});
        c.must("moderator", "post.arrange", {{"post", c.post}, {"pinned", true}, {"channel", ""}});
        c.must("moderator", "reply.delete", {{"reply", c.reply}});
        c.must("admin", "invitation.create", {{"uses", 5}});
        c.must("admin", "invitation.create", {{"member", "other"}});
        c.must("admin", "member.remove", {{"member", "other"}});
        QStringList sentences;
        for (const auto& item : c.must("admin", "audit.list")["items"].toArray()) {
            const QJsonObject entry = item.toObject();
            sentences.prepend(AuditWording::of(
                entry["actor"].toString(),
                {entry["do"].toString(), entry["subject"].toString(), entry["detail"].toString()}));
        }
        QCOMPARE(
            sentences,
            (QStringList{
                "@admin made @moderator a moderator.",
                "@admin renamed #tea to #%1, or so. @admin changed the description of #tea. @admin let only moderators post in #tea.",
                "@moderator pinned a thread. @moderator took a thread out of its channel.",
                "@moderator deleted a reply by @other.", "@admin made an invitation for 5 people.",
                "@admin made a sign-in link for @other.", "@admin removed @other."}));
    }

    void theTableHasEveryCommand() {
        for (const QString& name : requestRegistry().commands.keys()) {
            QVERIFY2(std::ranges::any_of(permissions, [&](const Allowed& it) { return name == it.request; }),
                     qPrintable(name));
        }
    }

    void eachRequestInEachRole_data() {
        QTest::addColumn<QString>("role");
        QTest::addColumn<char>("letter");
        for (qsizetype index = 0; index < roles.size(); ++index) {
            QTest::newRow(qPrintable(roles[index])) << roles[index] << "Amus"[index];
        }
    }

    void eachRequestInEachRole() {
        QFETCH(QString, role);
        QFETCH(char, letter);
        Cast c;
        const QString own = c.TestCommunity::post(role, "A post", withPollAndEvent({}));
        const QString later = c.must(role, "post.schedule", {{"body", "Hi"}, {"at", "2030-01-01T00:00Z"}})
                                  .value("id")
                                  .toString();
        c.set("other", "like", "post", own);
        c.must("other", "channel.create", {{"name", "board"}, {"private", true}});
        c.must("other", "membership.set", {{"channel", "board"}, {"member", role}, {"on", true}});
        const QString group =
            c.must("other", "conversation.create", {{"members", QJsonArray{role}}}).value("id").toString();
        const QString sent =
            c.must(role, "message.send", {{"conversation", group}, {"body", "Hi"}}).value("id").toString();
        c.must("admin", "suspension.set", {{"member", "suspended"}, {"on", true}});
        const QHash<QString, QString> ids{
            {"GROUP", group},
            {"SENT", sent},
            {"LATER", later},
            {"OWN", own},
            {"POST", c.post},
            {"REPLY", c.reply},
            {"SELF", role},
            {"INVITATION", c.must("admin", "invitation.create").value("id").toString()},
            {"ITEM", column(c.list(role, "inbox.list"), "id").first()},
            {"COMPLAINT", column(c.must("admin", "report.list")["items"].toArray(), "id").first()}};

        for (const Allowed& permission : permissions) {
            QString json = QString("{%1}").arg(permission.fields).replace('\'', '"');
            for (const auto& [word, id] : ids.asKeyValueRange()) {
                json.replace(word, id);
            }
            QJsonObject request = QJsonDocument::fromJson(json.toUtf8()).object();
            request["do"] = permission.request;
            request["as"] = role;
            const Result<bool> outcome = attempt([&] {
                c.community().write([&](Transaction& tx) {
                    api::parse(request).in(tx);
                    throw Failure(Error::Offline, "Done, and taken back for the next");
                });
                return true;
            });
            const QString what = permission.request + json + ": " + outcome.failure().message();
            QVERIFY2(
                outcome.failure().error ==
                    (QByteArray(permission.allowed).contains(letter) ? Error::Offline : Error::Forbidden),
                qPrintable(what));
        }
    }

    void thereIsAlwaysOneAdmin() {
        Cast c;
        QCOMPARE(c.outcome("admin", "role.set", {{"member", "admin"}, {"role", "member"}}), "invalid");
        QCOMPARE(c.outcome("admin", "role.set", {{"member", "other"}, {"role", "king"}}), "invalid");
        c.must("admin", "suspension.set", {{"member", "suspended"}, {"on", true}});
        QCOMPARE(c.outcome("admin", "role.set", {{"member", "suspended"}, {"role", "admin"}}), "invalid");
        c.must("admin", "role.set", {{"member", "member"}, {"role", "admin"}});
        QCOMPARE(c.get("member", "admin")["role"], "moderator");
        QCOMPARE(c.get("member", "member")["role"], "admin");
        QCOMPARE(c.log(), QStringList({"admin suspension.set suspended on", "admin role.set member admin"}));
    }

    void aRenamedChannelKeepsItsOldName() {
        Cast c;
        c.must("admin", "channel.create", {{"name", "pots"}});
        c.must("moderator", "channel.edit",
               {{"channel", "tea"}, {"name", "Thé"}, {"description", "Leaves\n"}});
        QCOMPARE(fieldsOf(c.get("channel", "TEA"), {"name", "description", "posts"}), "Thé Leaves 1");
        QCOMPARE(c.get("post", c.post)["channel"], "Thé");
        QCOMPARE(c.outcome("member", "channel.create", {{"name", "tea"}}), "conflict");
        QCOMPARE(c.outcome("admin", "channel.edit", {{"channel", "pots"}, {"name", "tea"}}), "conflict");
        c.must("admin", "channel.edit", {{"channel", "thé"}, {"name", "tea"}});
        QCOMPARE(c.get("channel", "thé")["name"], "tea");
    }

    void closedPlacesTakeNoWriting() {
        Cast c;
        const auto attempts = [&](const QString& as) {
            return c.outcome(as, "post.create", {{"body", "Hi"}, {"channel", "tea"}}) + ' ' +
                   c.outcome(as, "reply.create", {{"body", "Hi"}, {"post", c.post}});
        };
        c.must("admin", "channel.edit", {{"channel", "tea"}, {"staff_only", true}});
        QCOMPARE(attempts("member"), "forbidden ok");
        c.must("admin", "post.arrange", {{"post", c.post}, {"locked", true}});
        QCOMPARE(attempts("member"), "forbidden forbidden");
        QCOMPARE(c.outcome("other", "reply.edit", {{"reply", c.reply}, {"body", "Worse"}}), "forbidden");
        QCOMPARE(attempts("moderator"), "ok ok");
        const QJsonObject brought =
            c.must("member", "post.bring",
                   {{"body", "Old"}, {"channel", "tea"}, {"created", "2020-01-01T00:00:00Z"}});
        QVERIFY(!c.get("post", brought["id"].toString()).contains("channel"));
        c.must("admin", "channel.edit", {{"channel", "tea"}, {"archived", true}});
        QCOMPARE(attempts("admin"), "forbidden forbidden");
        QCOMPARE(c.outcome("other", "reply.delete", {{"reply", c.reply}}), "ok");
    }

    void aMovedPostCountsInItsNewChannelAndReachesItsFollowers() {
        Cast c;
        c.must("admin", "channel.create", {{"name", "pots"}});
        c.must("admin", "channel.edit", {{"channel", "pots"}, {"for_newcomers", true}});
        c.must({}, "member.create", {{"handle", "new"}});
        c.set("member", "follow", "channel", "tea");
        const auto home = [&](const QString& as) { return column(c.list(as, "timeline.list"), "post"); };
        QCOMPARE(home("member") + home("new"), QStringList{c.post});

        c.must("moderator", "post.arrange", {{"post", c.post}, {"channel", "pots"}, {"pinned", true}});
        QCOMPARE(home("member"), QStringList());
        QCOMPARE(home("new"), QStringList{c.post});
        QCOMPARE(c.get("channel", "tea")["posts"], 0);
        for (const char* order : {"active", "popular", "unanswered"}) {
            QCOMPARE(c.outcome({}, "post.list", {{"order", order}, {"pinned", true}}), "ok");
        }
        QCOMPARE(column(c.list({}, "post.list", {{"channel", "pots"}, {"pinned", true}}), "id"),
                 QStringList{c.post});
        QCOMPARE(c.log().last(), "moderator post.arrange " + c.post + " pinned on, channel #pots");
        QCOMPARE(c.drift(), 0);
    }

    void aReportWaitsUntilItIsDealtWith() {
        Cast c;
        c.set("moderator", "block", "member", "member");
        c.must("member", "report.create", {{"post", c.post}, {"reason", "Spam"}});
        c.must("member", "report.create", {{"post", c.post}, {"reason", "Scam"}});
        QCOMPARE(c.inbox("moderator"), QStringList({"report member", "report witness"}));
        QCOMPARE(c.inbox("other"), QStringList());
        QCOMPARE(c.queue("moderator"), QStringList({"Rude", "Scam"}));

        c.must("moderator", "reply.delete", {{"reply", c.reply}});
        const QJsonObject left = c.must("admin", "report.list")["items"].toArray().at(0).toObject();
        QCOMPARE(fieldsOf(left, {"reporter", "author", "excerpt"}), "member other A post");
        c.must("admin", "report.dismiss", {{"report", left["id"]}});
        QCOMPARE(c.queue("admin") + c.inbox("admin") + c.inbox("moderator"), QStringList());
        QCOMPARE(c.log(), QStringList({"moderator reply.delete " + c.reply + " by @other",
                                       "admin report.dismiss " + c.post + " -"}));
    }

    void aModeratorDoesNotJudgeThemselves() {
        Cast c;
        c.must("member", "report.create",
               {{"post", c.TestCommunity::post("moderator")}, {"reason", "Unfair"}});
        QCOMPARE(c.queue("moderator"), QStringList{"Rude"});
        QCOMPARE(c.inbox("moderator"), QStringList{"report witness"});
        const QString id = column(c.must("admin", "report.list")["items"].toArray(), "id").last();
        QCOMPARE(c.outcome("moderator", "report.dismiss", {{"report", id}}), "not_found");
        c.must("admin", "role.set", {{"member", "moderator"}, {"role", "member"}});
        QCOMPARE(c.inbox("moderator"), QStringList());
    }

    void aDeletedAccountTakesItsOwnAndLeavesOthers() {
        Cast c;
        const QString alone = c.TestCommunity::post("other", "Alone");
        const QString answer = c.TestCommunity::reply("member", c.post, "An answer");
        c.must("other", "member.edit", {{"name", "Real Name"}, {"bio", "Private"}});
        c.must("other", "message.send", {{"to", "member"}, {"body", "Theirs"}});
        c.must("member", "message.send", {{"to", "other"}, {"body", "Mine"}});
        c.set("other", "like", "reply", answer);
        c.set("other", "follow", "member", "member");
        c.set("member", "follow", "member", "other");
        QCOMPARE(c.outcome("other", "account.delete", {{"confirm", "member"}}), "invalid");
        c.must("other", "account.delete", {{"confirm", "other"}});

        QCOMPARE(c.outcome({}, "post.get", {{"post", alone}}), "not_found");
        QCOMPARE(fieldsOf(c.get("post", c.post), {"body", "replies"}), "- 1");
        QCOMPARE(fieldsOf(c.get("reply", answer), {"body", "likes"}), "An answer 0");
        QCOMPARE(fieldsOf(c.get("member", "other"), {"name", "bio", "departed", "followers"}),
                 "other - true 0");
        QCOMPARE(column(c.list("member", "message.list", {{"member", "other"}}), "body"),
                 QStringList{"Mine"});
        QCOMPARE(c.inbox("member"), QStringList());
        QVERIFY(!column(c.list({}, "member.list"), "handle").contains("other"));
        QCOMPARE(c.outcome("member", "message.send", {{"to", "other"}, {"body", "Hi"}}), "forbidden");
        QCOMPARE(c.outcome("other", "post.create", {{"body", "Hi"}}), "forbidden");
        QCOMPARE(c.outcome("admin", "invitation.create", {{"member", "other"}}), "forbidden");
        QCOMPARE(c.drift(), 0);
    }
};

QTEST_GUILESS_MAIN(ModerationTest)
#include "moderation_test.moc"
