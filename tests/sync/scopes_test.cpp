#include "backend/core/json.h"
#include "backend/posts/posts.h"
#include "backend/recovery/credentials.h"
#include "tests/sync/rig/world.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

/// ada is the admin. kit has made the committee.
struct Club : World {
    Club() {
        kit.act("channel.create", {{"name", "committee"}, {"private", true}});
        post = kit.create("post.create",
                          {{"channel", "committee"}, {"body", "Quincunx"}, {"files", QJsonArray{file}}});
        if (!settle()) {
            QTest::qFail(qPrintable(kit.troubles.value(0) + host.troubles.value(0)), __FILE__, __LINE__);
        }
    }

    static void setMember(Device& by, const QString& member, bool on = true) {
        by.act("membership.set", {{"channel", "committee"}, {"member", member}, {"on", on}});
    }

    Device& ada = join("ada");
    Device& kit = join("kit");
    Device& lee = join("lee");
    QJsonObject file = kit.addFile({}, "Zygote");
    QString post;
};

QStringList bodiesOn(Device& device) {
    return device.listed({}, "post.list", "body");
}

QStringList tracesOn(Device& device) {
    device.community().checkpoint();
    QStringList found;
    for (const QByteArray& bytes : device.backup()) {
        for (const char* word : {"committee", "uincunx", "Zygote"}) {
            if (bytes.contains(word)) {
                found << word;
            }
        }
    }
    return found;
}

/// Makes a device's next connections speak protocol 1.
void speakVersion1(World& w, const QString& handle) {
    w.network.tamper = [&w, handle](Way /*way*/, QByteArray frame) {
        if (w.network.lines.back().handle == handle) {
            frame.replace(R"("versions":[2])", R"("versions":[1])")
                .replace(R"("version":1)", R"("version":2)");
        }
        return QByteArrayList{frame};
    };
}

} // namespace

class ScopesTest : public QObject {
    Q_OBJECT

private slots:
    void aChannelComesWithAMembershipAndGoesWithoutATrace() {
        Club w;
        QCOMPARE(tracesOn(w.lee), QStringList());
        Club::setMember(w.kit, "lee");
        w.kit.create("reply.create", {{"post", w.post}, {"body", "Quincunx, @lee"}});
        QVERIFY(w.settle());
        QCOMPARE(w.missingFiles(), QStringList());
        QCOMPARE(tracesOn(w.lee).size(), 3);
        QCOMPARE(w.lee.act("inbox.counts")["total"].toInt(), 1);
        QCOMPARE(w.faults(), "");

        Club::setMember(w.kit, "lee", false);
        QVERIFY(w.settle());
        QCOMPARE(tracesOn(w.lee) + tracesOn(w.ada), QStringList());
        QCOMPARE(w.lee.act("inbox.counts")["total"].toInt(), 0);
        QCOMPARE(w.faults(), "");
    }

    void whatARemovedMemberWroteOfflineStaysUnderNotSent() {
        Club w;
        Club::setMember(w.kit, "lee");
        QVERIFY(w.settle());
        w.lee.act("sync.pause");
        w.lee.create("reply.create", {{"post", w.post}, {"body", "One"}});
        w.lee.create("post.create", {{"channel", "committee"}, {"body", "Two"}});
        Club::setMember(w.kit, "lee", false);
        QVERIFY(w.settle());
        w.lee.act("sync.resume");
        QVERIFY(w.settle());
        QStringList kept;
        for (const auto& item : w.lee.act("outbox.list", {{"refused", true}}).value("items").toArray()) {
            kept << item.toObject()["command"].toObject()["body"].toString();
        }
        QCOMPARE(kept, QStringList({"One", "Two"}));
        QCOMPARE(bodiesOn(w.lee), QStringList());
        QCOMPARE(w.faults(), "");
    }

    void leavingOfflineHidesItAtOnce() {
        Club w;
        w.kit.act("sync.pause");
        Club::setMember(w.kit, "kit", false);
        QCOMPARE(bodiesOn(w.kit), QStringList());
    }

    void aPrivatePostNeverLandsInAPublicChannelOfTheSameName() {
        Club w;
        w.lee.act("sync.pause");
        w.lee.act("channel.create", {{"name", "party"}, {"private", true}});
        w.lee.create("post.create", {{"channel", "party"}, {"body", "A surprise for ada"}});
        w.ada.act("channel.create", {{"name", "party"}});
        QVERIFY(w.settle());
        w.lee.act("sync.resume");
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(w.ada), QStringList());
        QCOMPARE(w.lee.listed({}, "outbox.list", "error"), QStringList({"conflict", "not_found"}));
        QCOMPARE(w.faults(), "");
    }

    void aLongHistoryComesNewestFirstAndHoldsUpNothing() {
        Club w;
        w.host.community().write([](Transaction& tx) {
            for (int number = 0; number < 400; ++number) {
                execute(tx, "kit",
                        CreatePost{.body = QString::number(number) + QString(20'000, ','),
                                   .channel = "committee"});
            }
        });
        w.host.must("kit", "membership.set", {{"channel", "committee"}, {"member", "lee"}, {"on", true}});
        const auto held = [&] { return w.lee.number("SELECT count(*) FROM posts WHERE scope <> 0"); };
        const auto turnUntil = [&](const std::function<bool()>& condition) {
            for (int turns = 0; turns < 50 && !condition(); ++turns) {
                w.turn();
                w.skip(250);
            }
        };
        turnUntil([&] { return held() > 0; });
        QVERIFY(bodiesOn(w.lee).value(0).section(',', 0, 0).toInt() >= 350);
        w.host.must("ada", "post.create", {{"body", "Live"}});
        w.host.must("kit", "reply.create", {{"post", w.post}, {"body", "To a thread that has yet to come"}});
        turnUntil([&] { return bodiesOn(w.lee).value(0) == "Live"; });
        QCOMPARE(bodiesOn(w.lee).value(0), "Live");
        QVERIFY(held() < 401);
        QVERIFY(w.settle());
        QCOMPARE(w.faults(), "");
    }

    void theAdminArchivesAChannelThatTheirCopyLacks() {
        Club w;
        w.ada.act("channel.edit", {{"channel", "committee"}, {"archived", true}});
        QVERIFY(w.settle());
        QVERIFY(w.kit.act("channel.get", {{"channel", "committee"}})["archived"].toBool());
        QCOMPARE(w.faults(), "");
    }

    void aRestoreDoesNotLetARemovedMemberBackIn() {
        Club w;
        Club::setMember(w.kit, "lee");
        QVERIFY(w.settle());
        const Backup before = w.host.backup();
        Club::setMember(w.kit, "lee", false);
        w.kit.create("post.create", {{"channel", "committee"}, {"body", "Afterwards"}});
        QVERIFY(w.settle());
        w.host.restore(before);
        w.host.serve();
        w.lee.watch = [&] { QVERIFY(!bodiesOn(w.lee).contains("Afterwards")); };
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(w.lee), QStringList());
        QCOMPARE(bodiesOn(w.kit), QStringList({"Afterwards", "Quincunx"}));
        QCOMPARE(w.faults(), "");
    }

    void afterARestoreNobodyWritesInPrivateUntilTheyHaveCheckedWhoIsThere() {
        Club w;
        Club::setMember(w.kit, "lee");
        Club::setMember(w.kit, "ada");
        const QString group = w.kit.create("conversation.create", {{"members", QJsonArray{"ada", "lee"}}});
        QVERIFY(w.settle());
        const Backup before = w.host.backup();
        w.ada.act("sync.pause");
        Club::setMember(w.kit, "lee", false);
        QVERIFY(w.settle());
        w.kit.act("sync.pause"); // the one copy that knows
        w.host.restore(before);
        w.host.community().write([](Transaction& tx) { recovery::distrustAccounts(tx, tx.stamp); });
        w.host.serve();
        w.ada.create("post.create", {{"channel", "committee"}, {"body", "About lee"}});
        w.ada.create("reply.create", {{"post", w.post}, {"body", "About lee"}});
        w.ada.create("message.send", {{"conversation", group}, {"body", "About lee"}});
        w.ada.act("sync.resume");
        QVERIFY(w.settle());
        QCOMPARE(
            w.lee.number(
                "SELECT count(*) FROM (SELECT body FROM posts UNION ALL SELECT body FROM replies UNION ALL SELECT body FROM messages) WHERE body = 'About lee'"),
            0);
        QCOMPARE(w.ada.listed({}, "outbox.list", "error"), QStringList(3, "forbidden"));

        // One member's word does not do for another.
        w.lee.act("membership.confirm", {{"channel", "committee"}});
        QVERIFY(w.settle());
        QVERIFY(w.ada.act("channel.get", {{"channel", "committee"}})["unconfirmed"].toBool());
        Club::setMember(w.ada, "lee", false);
        w.ada.act("membership.confirm", {{"channel", "committee"}});
        w.ada.act("outbox.retry", {{"item", w.ada.listed({}, "outbox.list", "id").value(0)}});
        w.kit.act("sync.resume");
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(w.kit), QStringList({"About lee", "Quincunx"}));
        QCOMPARE(bodiesOn(w.lee), QStringList());
        QVERIFY(w.ada.act("conversation.get", {{"conversation", group}})["unconfirmed"].toBool());
        QCOMPARE(w.faults(), "");
    }

    void aClientOfProtocol1IsSentNothingPrivateAndGetsItAfterAnUpgrade() {
        Club w;
        speakVersion1(w, "lee");
        w.lee.crash();
        QVERIFY(w.settle());
        Club::setMember(w.kit, "lee");
        Club::setMember(w.kit, "ada");
        w.kit.create("message.send",
                     {{"conversation", w.kit.create("conversation.create", {{"members", QJsonArray{"lee"}}})},
                      {"body", "To all"}});
        w.kit.create("message.send", {{"to", "lee"}, {"body", "To you"}});
        const QString open = w.kit.create("post.create", {{"body", "Open"}});
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(w.lee), QStringList{"Open"});
        QCOMPARE(w.lee.texts("SELECT body FROM messages"), QStringList{"To you"});

        w.ada.act("post.arrange", {{"post", open}, {"channel", "committee"}});
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(w.lee), QStringList());

        w.network.tamper = {};
        w.lee.crash();
        QVERIFY(w.settle());
        QCOMPARE(bodiesOn(w.lee), QStringList({"Open", "Quincunx"}));
        QCOMPARE(w.faults(), "");
    }

    void typingReachesTheOthersAloneAndIsNotStored() {
        Club w;
        const QString group = w.kit.create("conversation.create", {{"members", QJsonArray{"lee"}}});
        QVERIFY(w.settle());
        QStringList heard;
        for (Device* device : {&w.ada, &w.kit, &w.lee}) {
            connect(&device->client(), &sync::SyncClient::typed, this,
                    [&heard, device](const QString& handle, const QString& conversation) {
                        heard << QStringList{device->handle, handle, conversation}.join(' ');
                    });
        }
        const qint64 head = w.host.number("SELECT seq FROM head");
        w.kit.client().sendTyping(group);
        w.ada.client().sendTyping(group);
        w.run();
        QCOMPARE(heard, QStringList{"lee kit " + group});
        QCOMPARE(w.host.number("SELECT seq FROM head"), head);
    }
};

QTEST_GUILESS_MAIN(ScopesTest)
#include "scopes_test.moc"
