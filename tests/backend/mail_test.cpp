#include "backend/accounts/devices.h"
#include "backend/accounts/invitations.h"
#include "backend/mail/notices.h"
#include "backend/mail/settings.h"
#include "backend/recovery/credentials.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;
using namespace std::chrono_literals;

namespace {

/// Takes all that is queued, as sending it would.
QList<mail::Mail> takeMail(TestCommunity& c) {
    QList<mail::Mail> all;
    c.community().write([&](Transaction& tx) {
        while (const auto job = mail::claimJob(tx)) {
            all << job->mail;
            mail::finishJob(tx, *job);
        }
    });
    return all;
}

void giveAddress(TestCommunity& c, const QString& member) {
    c.community().write([](Transaction& tx) {
        accounts::setServedAddress(tx, Address::parse("wss://club.example/belfry/"), {true, true});
    });
    c.must(member, "mail.set", {{"address", member + "@home.example"}});
    const QString code = takeMail(c).value(0).body.section("code=", 1).section('\n', 0, 0);
    c.community().write([&](Transaction& tx) { mail::confirmAddress(tx, code); });
}

/// What would be sent once this much time has passed.
QList<mail::Mail> mailAfter(TestCommunity& c, std::chrono::milliseconds time) {
    Community& community = c.community();
    const auto all = community.read({}, [&](Reader& reader) {
        return mail::dueNotices(reader.db, community.now() + time.count(), 10min);
    });
    for (const mail::DueNotice& due : all) {
        const auto notice =
            community.read(due.handle, [&](Reader& reader) { return mail::writeNotice(reader, due); });
        for (int node = 0; node < 2; ++node) {
            community.write([&](Transaction& tx) { mail::queueNotice(tx, notice); });
        }
    }
    return takeMail(c);
}

} // namespace

class MailTest : public QObject {
    Q_OBJECT

private slots:
    void aRestoreWithoutNewerAccountsTrustsNoAddressAndOpensNoChannel() {
        TestCommunity c;
        giveAddress(c, "kit");
        c.must("ada", "channel.create", {{"name", "tea"}});
        c.must("ada", "channel.publish", {{"channel", "tea"}, {"on", true}});
        c.community().write([](Transaction& tx) { recovery::distrustAccounts(tx, tx.stamp); });
        QCOMPARE(fieldsOf(c.must("kit", "mail.get"), {"address", "unconfirmed"}), "- kit@home.example");
        QVERIFY(!c.get("channel", "tea").contains("published"));
    }

    void whatStaysUnreadGoesOutOnceInOneMail() {
        TestCommunity c;
        const QString post = c.post("kit");
        c.reply("lee", post, "From before the address");
        giveAddress(c, "kit");
        c.set("lee", "like", "post", post);
        c.post("lee", "Read in time @kit");
        c.must("kit", "inbox.read", {{"type", "mention"}});
        QCOMPARE(mailAfter(c, 11min).size(), 0);

        const QString reply = c.reply("lee", post, "Iron");
        c.must("max", "message.send", {{"to", "kit"}, {"body", "Tea?"}});
        QCOMPARE(mailAfter(c, 9min).size(), 0);
        const QList<mail::Mail> sent = mailAfter(c, 11min);
        QCOMPARE(sent.size(), 1);
        QCOMPARE(sent.first().subject, "[Community] 2 unread notifications");
        QVERIFY(sent.first().body.contains("> Iron\nhttps://club.example/belfry/topics/" + post));
        QVERIFY(sent.first().body.contains('#' + reply));
        QCOMPARE(mailAfter(c, 1h).size(), 0);
    }

    void aDigestHoldsWhatTheMemberMayReadAndWants() {
        TestCommunity c;
        c.post("lee", "Too old");
        giveAddress(c, "kit");
        c.must("kit", "mail.set", {{"digest", "weekly"}, {"language", "zh"}});
        c.must("lee", "channel.create", {{"name", "secret"}, {"private", true}});
        c.set("kit", "block", "member", "max");
        c.post("lee", "Private", {{"channel", "secret"}});
        c.post("max", "Blocked");
        c.post("kit", "Mine");
        c.post("lee", "News");
        QCOMPARE(mailAfter(c, 6 * 24h).size(), 0);
        const mail::Mail digest = mailAfter(c, 8 * 24h).value(0);
        QCOMPARE(digest.subject, "[Community] 最新动态");
        QCOMPARE(digest.body.split('\n').filter("> "), QStringList{"> News"});
        QCOMPARE(mailAfter(c, 16 * 24h).size(), 0);
    }

    void anAddressNeedsAFreshSignInAndAPlainForm() {
        TestCommunity c;
        giveAddress(c, "kit");
        for (const char* address : {"a", "a@", "a b@c.example", "a@b.example\r\nBcc: c@d.example",
                                    "a@b.example, c@d.example", "<a@b.example>"}) {
            QCOMPARE(c.outcome("lee", "mail.set", {{"address", address}}), "invalid");
        }
        c.community().write([](Transaction& tx) {
            tx.now -= std::chrono::milliseconds(20min).count();
            accounts::addDevice(tx, find(tx.db, Handle{"lee"}), "Stolen");
        });
        QCOMPARE(
            c.outcome("lee", "mail.set",
                      {{"address", "a@b.example"}, {"asking_device", c.number("SELECT id FROM devices")}}),
            "forbidden");
    }

    void anAddressGoesWithItsMember() {
        TestCommunity c;
        giveAddress(c, "kit");
        c.must("lee", "mail.set", {{"address", "lee@home.example"}});
        c.must("kit", "account.delete", {{"confirm", "kit"}});
        c.must("ada", "member.remove", {{"member", "lee"}});
        QCOMPARE(c.number("SELECT count(*) FROM mail_settings") + c.number("SELECT count(*) FROM mail_jobs"),
                 0);
    }
};

QTEST_GUILESS_MAIN(MailTest)
#include "mail_test.moc"
