#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

QString react(TestCommunity& c, const QString& as, const QString& post, const QString& emoji,
              bool on = true) {
    return c.outcome(as, "reaction.set", {{"post", post}, {"emoji", emoji}, {"on", on}});
}

QString reactionsOn(const QJsonObject& record) {
    QStringList counts;
    for (const auto& reaction : record["reactions"].toArray()) {
        counts << fieldsOf(reaction.toObject(), {"emoji", "count"});
    }
    return counts.join(", ");
}

} // namespace

class ReactionsTest : public QObject {
    Q_OBJECT

private slots:
    void aMessageTakesThemFromThoseWhoCanReadIt() {
        TestCommunity c;
        const QString message =
            c.must("kit", "message.send", {{"to", "lee"}, {"body", "Hi"}})["id"].toString();
        const auto reactAs = [&](const QString& as) {
            return c.outcome(as, "reaction.set", {{"message", message}, {"emoji", "👍"}, {"on", true}});
        };
        QCOMPARE(reactAs("lee"), "ok");
        QCOMPARE(reactAs("ada"), "not_found");
        QCOMPARE(reactionsOn(c.must("kit", "message.get", {{"message", message}})), "👍 1");
        c.set("lee", "block", "member", "kit");
        QCOMPARE(reactAs("kit"), "forbidden");
        c.must("kit", "message.delete", {{"message", message}});
        QCOMPARE(c.number("SELECT count(*) FROM message_reactions WHERE deleted = 0"), 0);
    }

    void thoseWhoLikedOrRepostedAreListed() {
        TestCommunity c;
        const QString post = c.post("ada");
        for (const char* member : {"kit", "lee", "max"}) {
            c.set(member, "like", "post", post);
        }
        c.set("lee", "like", "post", post, false);
        c.set("lee", "repost", "post", post);
        QCOMPARE(column(c.list({}, "like.list", {{"post", post}}, 1), "handle"), (QStringList{"max", "kit"}));
        QCOMPARE(column(c.list({}, "repost.list", {{"post", post}}), "handle"), QStringList{"lee"});
    }

    void eachEmojiIsCountedOnceForEachMember() {
        TestCommunity c;
        const QString post = c.post("ada");
        QCOMPARE(c.get("post", post).value("reactions"), QJsonArray());
        for (const auto& [member, emoji] :
             {std::pair{"kit", "🎉"}, {"lee", "👍"}, {"kit", "👍"}, {"kit", "👍"}}) {
            QCOMPARE(react(c, member, post, emoji), "ok");
        }
        QCOMPARE(reactionsOn(c.get("post", post)), "🎉 1, 👍 2");
        QCOMPARE(reactionsOn(c.list({}, "post.list").first().toObject()), "🎉 1, 👍 2");
        QCOMPARE(c.must({}, "reaction.list", {{"post", post}})["items"].toArray().last().toObject().value(
                     "members"),
                 QJsonArray({"lee", "kit"}));

        QCOMPARE(react(c, "kit", post, "🎉", false), "ok");
        QCOMPARE(react(c, "max", post, "🎉", false), "ok");
        QCOMPARE(reactionsOn(c.get("post", post)), "👍 2");
        QCOMPARE(react(c, "kit", post, "🎉"), "ok");
        QCOMPARE(reactionsOn(c.get("post", post)), "👍 2, 🎉 1");
        QCOMPARE(c.drift(), 0);
    }

    void aReplyHasItsOwn() {
        TestCommunity c;
        const QString post = c.post("ada");
        const QString reply = c.reply("kit", post);
        c.must("lee", "reaction.set", {{"reply", reply}, {"emoji", "😀"}, {"on", true}});
        QCOMPARE(react(c, "lee", post, "👍"), "ok");
        c.must("ada", "post.delete", {{"post", post}});
        QCOMPARE(reactionsOn(c.get("post", post)), "");
        QCOMPARE(reactionsOn(c.get("reply", reply)), "😀 1");
        QCOMPARE(react(c, "lee", post, "👍"), "not_found");
    }

    void aReactionIsOneEmoji() {
        TestCommunity c;
        const QString post = c.post("ada");
        for (const char* emoji :
             {"👍🏽", "👨‍👩‍👧", "🇫🇷", "1️⃣", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "❤️‍🔥"}) {
            QCOMPARE(react(c, "kit", post, emoji), "ok");
        }
        QCOMPARE(
            reactionsOn(c.get("post", post)),
            "👍🏽 1, 👨‍👩‍👧 1, 🇫🇷 1, 1️⃣ 1, 🏴󠁧󠁢󠁳󠁣󠁴󠁿 1, ❤️‍🔥 1");
        for (const char* text : {"", "a", "1", ":+1:", "👍👍", "👍 ", "<b>", "👍́"}) {
            QCOMPARE(react(c, "kit", post, text), "invalid");
        }
    }

    void bothSpellingsOfAHeartAreOne() {
        TestCommunity c;
        const QString post = c.post("ada");
        QCOMPARE(react(c, "kit", post, "\u2764"), "ok");
        QCOMPARE(react(c, "lee", post, "\u2764\ufe0f"), "ok");
        QCOMPARE(reactionsOn(c.get("post", post)), "\u2764\ufe0f 2");
    }

    void whoCannotReplyCannotReact() {
        TestCommunity c;
        const QString post = c.post("kit");
        QCOMPARE(react(c, "max", post, "👍"), "ok");
        c.set("kit", "block", "member", "lee");
        QCOMPARE(react(c, "lee", post, "👍"), "forbidden");
        c.must("ada", "post.arrange", {{"post", post}, {"locked", true}});
        QCOMPARE(react(c, "max", post, "🎉"), "forbidden");
        QCOMPARE(react(c, "max", post, "👍", false), "ok");
    }

    void oneMemberAddsAtMostTwenty() {
        TestCommunity c;
        const QString post = c.post("ada");
        for (char32_t emoji = U'😀'; emoji <= U'😀' + 20; ++emoji) {
            QCOMPARE(react(c, "kit", post, QString::fromUcs4(&emoji, 1)),
                     emoji < U'😀' + 20 ? "ok" : "too_large");
        }
    }
};

QTEST_GUILESS_MAIN(ReactionsTest)
#include "reactions_test.moc"
