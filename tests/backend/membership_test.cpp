#include "backend/accounts/admission.h"
#include "backend/accounts/devices.h"
#include "backend/accounts/invitations.h"
#include "backend/accounts/push_tokens.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

/// A served community whose admin is ada.
struct Club : TestCommunity {
    Club() {
        community().write(
            [](Transaction& tx) { accounts::setServedAddress(tx, Address::parse("ws://127.0.0.1:1")); });
    }

    QString code(const QString& as, const QJsonObject& fields = {}) {
        return Address::parse(must(as, "invitation.create", fields).value("link").toString()).invitation;
    }

    /// Registers with an invitation. Gives "ok" or the error's name.
    QString enter(const QString& handle, const QString& invitation) {
        const auto refusal = failureOf([&] {
            community().write([&](Transaction& tx) {
                accounts::admit(tx, accounts::Signup::Invite, {handle, {}, invitation}, "a hash");
            });
        });
        return refusal ? errorName(refusal->error) : "ok";
    }

    QString deviceToken(const QString& handle) {
        QString token;
        community().write(
            [&](Transaction& tx) { token = accounts::addDevice(tx, find(tx.db, Handle{handle}), "Laptop"); });
        return token;
    }

    /// "ok", or why the token is refused.
    QString signIn(const QString& token) {
        const auto refusal = failureOf([&] {
            community().read({}, [&](Reader& reader) { return accounts::bearerOf(reader.db, token, now); });
        });
        return refusal ? refusal->message() : "ok";
    }

    QString pushToken(const QString& handle) { return must(handle, "push.token").value("token").toString(); }

    bool hears(const QString& token) {
        return community().read(
            {}, [&](Reader& reader) { return accounts::ownerOfPushToken(reader.db, token).has_value(); });
    }

    QJsonArray items(const QString& as, const QString& request) {
        return must(as, request).value("items").toArray();
    }

    QString lastDeed() {
        return fieldsOf(items("ada", "audit.list").at(0).toObject(), {"actor", "do", "subject", "detail"});
    }
};

} // namespace

class MembershipTest : public QObject {
    Q_OBJECT

private slots:
    void removalEndsEveryWayIn() {
        Club c;
        QCOMPARE(c.enter("kit", c.code("ada", {{"member", "kit"}})), "ok");
        const QString reset = c.code("ada", {{"member", "kit"}, {"reset", true}});
        const QString device = c.deviceToken("kit");
        const QString push = c.pushToken("kit");
        QVERIFY(c.hears(push));

        c.must("ada", "member.remove", {{"member", "kit"}});
        QCOMPARE(c.signIn(device), "You have been removed from this community.");
        QVERIFY(!c.hears(push));
        QCOMPARE(c.number("SELECT count(*) FROM passwords"), 0);
        QCOMPARE(c.enter("kit", reset), "forbidden");
        QCOMPARE(c.enter("KIT", c.code("ada")), "conflict");
        QCOMPARE(c.outcome("kit", "push.token"), "forbidden");
    }

    void aRemovedMemberDoesNothingAndHearsNothing() {
        Club c;
        const QString post = c.post("kit", "Mine");
        c.must("ada", "member.remove", {{"member", "kit"}});
        QCOMPARE(c.lastDeed(), "ada member.remove kit -");
        QCOMPARE(c.get("member", "kit")["removed"], true);
        QVERIFY(!column(c.list({}, "member.list"), "handle").contains("kit"));
        QCOMPARE(c.get("post", post)["body"], "Mine");

        QCOMPARE(c.outcome("kit", "post.create", {{"body", "Hi"}}), "forbidden");
        QCOMPARE(c.outcome("kit", "post.delete", {{"post", post}}), "forbidden");
        QCOMPARE(c.outcome("lee", "message.send", {{"to", "kit"}, {"body", "Hi"}}), "forbidden");
        QCOMPARE(c.outcome("ada", "role.set", {{"member", "kit"}, {"role", "admin"}}), "invalid");
        c.reply("lee", post, "Gone, @kit?");
        c.set("lee", "like", "post", post);
        QCOMPARE(c.inbox("kit"), QStringList());

        const qsizetype deeds = c.items("ada", "audit.list").size();
        c.must("ada", "member.remove", {{"member", "kit"}});
        QCOMPARE(c.items("ada", "audit.list").size(), deeds);
        QCOMPARE(c.outcome("ada", "member.remove", {{"member", "nobody"}}), "not_found");
    }

    void aClaimLetsThemBackWithoutTheirRoleOrDevices() {
        Club c;
        c.must("ada", "role.set", {{"member", "kit"}, {"role", "moderator"}});
        c.must("max", "report.create", {{"post", c.post("lee")}});
        const QString device = c.deviceToken("kit");
        c.must("ada", "member.remove", {{"member", "kit"}});
        QCOMPARE(c.enter("kit", c.code("ada", {{"member", "kit"}})), "ok");
        QCOMPARE(fieldsOf(c.get("member", "kit"), {"role", "removed"}), "member -");
        QCOMPARE(c.inbox("kit"), QStringList());
        QVERIFY(c.signIn(device).contains("no longer signed in"));
        QCOMPARE(c.outcome("kit", "post.create", {{"body", "Back"}}), "ok");
    }

    void anInvitationLetsInAsManyAsItHasUses() {
        Club c;
        const QJsonObject made = c.must("ada", "invitation.create", {{"uses", 2}});
        QCOMPARE(c.lastDeed(), "ada invitation.create - 2 uses");
        const QString code = Address::parse(made["link"].toString()).invitation;
        QCOMPARE(c.enter("kit", code), "conflict");
        QCOMPARE(c.enter("one", code), "ok");
        QCOMPARE(fieldsOf(c.items("ada", "invitation.list").at(0).toObject(),
                          {"id", "maker", "uses", "used", "link"}),
                 made["id"].toString() + " ada 2 1 -");
        QCOMPARE(c.enter("two", code), "ok");
        QCOMPARE(c.enter("three", code), "forbidden");
        QCOMPARE(c.items("ada", "invitation.list"), QJsonArray());

        for (const QJsonObject& fields :
             QList<QJsonObject>{{{"uses", 0}}, {{"uses", 1001}}, {{"uses", 2}, {"member", "kit"}}}) {
            QCOMPARE(c.outcome("ada", "invitation.create", fields), "invalid");
        }
    }

    void aRevokedInvitationLetsNobodyIn() {
        Club c;
        const QString code = c.code("ada", {{"member", "kit"}});
        const QJsonObject revocation{
            {"invitation", column(c.items("ada", "invitation.list"), "id").value(0)}};
        const QString other = c.code("ada");
        c.must("ada", "invitation.revoke", revocation);
        QCOMPARE(c.lastDeed(), "ada invitation.revoke kit -");
        QCOMPARE(c.enter("kit", code), "forbidden");
        QCOMPARE(c.outcome("ada", "invitation.revoke", revocation), "not_found");
        QCOMPARE(c.enter("new", other), "ok");
    }

    void onlyInvitationsThatCanBeUsedAreListed() {
        Club c;
        c.code("ada", {{"days", 1}});
        c.code("ada", {{"member", "kit"}});
        QCOMPARE(c.enter("kit", c.code("ada", {{"member", "kit"}})), "ok");
        c.code("ada", {{"member", "kit"}, {"reset", true}});
        c.now += std::chrono::milliseconds(std::chrono::days(2)).count();
        c.code({}, {{"member", "lee"}});
        QStringList listed;
        for (const auto& item : c.items({}, "invitation.list")) {
            listed << fieldsOf(item.toObject(), {"maker", "member", "reset"});
        }
        QCOMPARE(listed, QStringList({"- lee -", "ada kit true"}));
    }

    void invitationsEndWhenTheirMakerHandsOver() {
        Club c;
        const QString reset = c.code("ada", {{"member", "kit"}, {"reset", true}});
        const QString plain = c.code("ada");
        const QString fromTheFolder = c.code({});
        c.must("ada", "role.set", {{"member", "kit"}, {"role", "admin"}});
        QCOMPARE(c.enter("kit", reset), "forbidden");
        c.must("kit", "role.set", {{"member", "ada"}, {"role", "admin"}});
        QCOMPARE(c.enter("new", plain), "forbidden");
        QCOMPARE(c.enter("new", fromTheFolder), "ok");
    }

    void theAdminsInvitationEndsOnceTheAdminCanSignIn() {
        Club c;
        c.community().write([](Transaction& tx) { accounts::inviteAdmin(tx); });
        QCOMPARE(column(c.items({}, "invitation.list"), "for_admin"), QStringList{"true"});
        QCOMPARE(c.enter("ada", c.code({}, {{"member", "ada"}})), "ok");
        QCOMPARE(c.number("SELECT count(*) FROM invitations"), 0);
    }

    void revokingADeviceRenewsThePushToken() {
        Club c;
        c.deviceToken("kit");
        const QString before = c.pushToken("kit");
        const QString others = c.pushToken("lee");
        c.must("kit", "device.revoke", {{"device", column(c.items("kit", "device.list"), "id").value(0)}});
        QVERIFY(!c.hears(before));
        QVERIFY(c.hears(others));
        QVERIFY(c.pushToken("kit") != before);
    }

    void aResetLinkDoesNotOutliveADeviceOfItsMaker() {
        Club c;
        QCOMPARE(c.enter("ada", c.code({}, {{"member", "ada"}})), "ok");
        c.deviceToken("ada");
        const QString plain = c.code("ada");
        const QString fromTheFolder = c.code({}, {{"member", "lee"}, {"reset", true}});
        QString reset = c.code("ada", {{"member", "ada"}, {"reset", true}});
        c.must("ada", "device.revoke", {{"device", column(c.items("ada", "device.list"), "id").value(0)}});
        QCOMPARE(c.enter("ada", reset), "forbidden");

        reset = c.code("ada", {{"member", "kit"}, {"reset", true}});
        c.community().write(
            [](Transaction& tx) { accounts::setPassword(tx, find(tx.db, Handle{"ada"}), "another hash"); });
        QCOMPARE(c.enter("kit", reset), "forbidden");
        QCOMPARE(c.enter("new", plain), "ok");
        QCOMPARE(c.enter("lee", fromTheFolder), "ok");
    }

    void anExpiredDeviceIsNotListed() {
        Club c;
        const QString old = c.deviceToken("kit");
        c.now += std::chrono::milliseconds(std::chrono::days(364)).count();
        c.deviceToken("kit");
        const QStringList both = column(c.items("kit", "device.list"), "id");
        QCOMPARE(both.size(), 2);
        c.now += std::chrono::milliseconds(std::chrono::days(1)).count();
        QVERIFY(c.signIn(old).contains("no longer signed in"));
        QCOMPARE(column(c.items("kit", "device.list"), "id"), both.first(1));
    }

    void aReportOutlivesItsReportersAccount() {
        Club c;
        c.must("kit", "report.create", {{"post", c.post("lee")}, {"reason", "A threat"}});
        c.must("kit", "account.delete", {{"confirm", "kit"}});
        const QJsonObject report = c.items("ada", "report.list").at(0).toObject();
        QCOMPARE(fieldsOf(report, {"reporter", "author", "reason"}), "kit lee A threat");
        QCOMPARE(c.inbox("ada"), QStringList{"report kit"});
        c.must("ada", "report.dismiss", {{"report", report["id"]}});
        QCOMPARE(c.inbox("ada"), QStringList());
        QCOMPARE(c.drift(), 0);
    }

    void listsOfFollowsAgreeWithTheirCountersAfterARemoval() {
        Club c;
        c.set("kit", "follow", "member", "lee");
        c.set("lee", "follow", "member", "kit");
        c.must("ada", "member.remove", {{"member", "kit"}});
        QCOMPARE(fieldsOf(c.get("member", "lee"), {"followers", "following"}), "1 1");
        for (const char* way : {"followers_of", "followed_by"}) {
            QCOMPARE(column(c.list({}, "member.list", {{way, "lee"}}), "handle"), QStringList{"kit"});
        }
        c.set("lee", "follow", "member", "kit", false);
        QCOMPARE(c.get("member", "lee")["following"], 0);
    }
};

QTEST_GUILESS_MAIN(MembershipTest)
#include "membership_test.moc"
