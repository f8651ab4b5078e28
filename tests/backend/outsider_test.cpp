#include "backend/archive/archive.h"
#include "backend/core/json.h"
#include "backend/files/contents.h"
#include "backend/requests/registry.h"
#include "tests/support/files.h"
#include "tests/support/test_community.h"

#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

/// A use of each request. `$post` and the like stand for things that the outsider may not know of.
const QMultiMap<QString, QByteArray> uses{
    {"account.delete", R"({"confirm":"nobody"})"},
    {"answer.set", R"({"reply":"$reply","on":true})"},
    {"audit.list", "{}"},
    {"block.set", R"({"member":"kit","on":true})"},
    {"bookmark.list", "{}"},
    {"bookmark.set", R"({"post":"$post","on":true})"},
    {"channel.create", R"({"name":"new"})"},
    {"channel.delete", R"({"channel":"$channel","delete_posts":true})"},
    {"channel.delete", R"({"channel":"tea","move_to":"$channel"})"},
    {"channel.edit", R"({"channel":"$channel","archived":true})"},
    {"channel.get", R"({"channel":"$channel"})"},
    {"channel.get", R"({"channel":"$formerName"})"},
    {"channel.get", R"({"channel":"$channelId"})"},
    {"channel.list", "{}"},
    {"channel.list", R"({"followed":true})"},
    {"channel.publish", R"({"channel":"$channel","on":true})"},
    {"channel.read", R"({"channel":"$channel"})"},
    {"conversation.create", R"({"members":["kit"]})"},
    {"conversation.edit", R"({"conversation":"$group","muted":true})"},
    {"conversation.get", R"({"conversation":"$group"})"},
    {"conversation.get", R"({"conversation":"$pair"})"},
    {"conversation.list", "{}"},
    {"device.list", "{}"},
    {"device.revoke", R"({"device":"$post"})"},
    {"event.edit", R"({"post":"$post","starts":"2031-01-01T00:00Z"})"},
    {"event.export", "{}"},
    {"event.export", R"({"post":"$post"})"},
    {"event.list", "{}"},
    {"feed.add", R"({"url":"a.invalid","channel":"$channel"})"},
    {"feed.export", "{}"},
    {"feed.import", R"({"path":"/nonexistent"})"},
    {"feed.list", "{}"},
    {"feed.list", R"({"channel":"$channel"})"},
    {"feed.remove", R"({"feed":"$post"})"},
    {"feed.schedule", "{}"},
    {"invitation.create_for_imported", "{}"},
    {"file.add", R"({"path":"/nonexistent"})"},
    {"file.cache", "{}"},
    {"file.save", R"({"hash":"$file","path":"/nonexistent/file"})"},
    {"file.save", R"({"hash":"$groupFile","path":"/nonexistent/file"})"},
    {"follow.set", R"({"channel":"$channel","on":true})"},
    {"follow.set", R"({"post":"$post","on":true})"},
    {"inbox.counts", "{}"},
    {"inbox.delete", R"({"item":"$item"})"},
    {"inbox.list", "{}"},
    {"inbox.read", R"({"post":"$post"})"},
    {"inbox.read", R"({"conversation":"$group"})"},
    {"inbox.unread", R"({"item":"$item"})"},
    {"invitation.create", "{}"},
    {"invitation.list", "{}"},
    {"invitation.revoke", R"({"invitation":"$post"})"},
    {"like.list", R"({"post":"$post"})"},
    {"like.set", R"({"post":"$post","on":true})"},
    {"like.set", R"({"reply":"$reply","on":true})"},
    {"member.create", R"({"handle":"new"})"},
    {"member.edit", R"({"avatar":"$file"})"},
    {"member.get", R"({"member":"kit"})"},
    {"member.list", R"({"channel":"$channel"})"},
    {"member.list", R"({"conversation":"$group"})"},
    {"member.remove", R"({"member":"ada"})"},
    {"membership.confirm", R"({"channel":"$channel"})"},
    {"membership.confirm", R"({"conversation":"$group"})"},
    {"membership.set", R"({"channel":"$channel","member":"max","on":true})"},
    {"membership.set", R"({"conversation":"$group","member":"max","on":true})"},
    {"message.delete", R"({"message":"$message"})"},
    {"message.edit", R"({"message":"$message","body":"x"})"},
    {"message.get", R"({"message":"$message"})"},
    {"message.get", R"({"message":"$aside"})"},
    {"message.list", R"({"conversation":"$group"})"},
    {"message.list", R"({"member":"kit"})"},
    {"message.send", R"({"conversation":"$group","body":"x"})"},
    {"message.send", R"({"to":"kit","body":"x","reply_to":"$message"})"},
    {"mute.list", "{}"},
    {"mute.set", R"({"post":"$post","on":true})"},
    {"outbox.discard", R"({"item":"$post"})"},
    {"outbox.list", "{}"},
    {"outbox.retry", R"({"item":"$post"})"},
    {"poll.close", R"({"post":"$post"})"},
    {"poll.vote", R"({"post":"$post","choices":[0]})"},
    {"poll.voters", R"({"post":"$post"})"},
    {"post.arrange", R"({"post":"$post","pinned":true})"},
    {"post.arrange", R"({"post":"OPEN","channel":"$channel"})"},
    {"post.bring", R"({"body":"x","channel":"$channel","created":"2020-01-01T00:00:00Z"})"},
    {"post.create", R"({"body":"x","channel":"$channel"})"},
    {"post.create", R"({"body":"x","quotes":"$post"})"},
    {"post.create", R"({"body":"x","files":[{"hash":"$file","name":"x"}]})"},
    {"post.delete", R"({"post":"$post"})"},
    {"post.edit", R"({"post":"$post","body":"x"})"},
    {"post.get", R"({"post":"$post"})"},
    {"post.list", R"({"channel":"$channel"})"},
    {"post.list", R"({"member":"kit"})"},
    {"post.list", R"({"order":"popular","pinned":true})"},
    {"post.schedule", R"({"body":"x","channel":"$channel","at":"2031-01-01T00:00Z"})"},
    {"post.view", R"({"post":"$post"})"},
    {"private_channel.list", "{}"},
    {"push.token", "{}"},
    {"reaction.list", R"({"post":"$post"})"},
    {"reaction.set", R"({"reply":"$reply","emoji":"👍","on":true})"},
    {"reaction.list", R"({"message":"$aside"})"},
    {"reaction.set", R"({"message":"$message","emoji":"👍","on":true})"},
    {"reminder.list", "{}"},
    {"reminder.set", R"({"post":"$post"})"},
    {"reply.create", R"({"post":"$post","body":"x"})"},
    {"reply.create", R"({"post":"OPEN","body":"x","reply_to":"$reply"})"},
    {"reply.delete", R"({"reply":"$reply"})"},
    {"reply.edit", R"({"reply":"$reply","body":"x"})"},
    {"reply.get", R"({"reply":"$reply"})"},
    {"reply.list", R"({"post":"$post"})"},
    {"report.create", R"({"post":"$post"})"},
    {"report.create", R"({"message":"$message"})"},
    {"report.dismiss", R"({"report":"$post"})"},
    {"report.list", "{}"},
    {"repost.list", R"({"post":"$post"})"},
    {"repost.set", R"({"post":"$post","on":true})"},
    {"role.set", R"({"member":"kit","role":"member"})"},
    {"rsvp.list", R"({"post":"$post"})"},
    {"rsvp.set", R"({"post":"$post","answer":"yes"})"},
    {"schedule.cancel", R"({"post":"$later"})"},
    {"schedule.list", "{}"},
    {"schedule.set", R"({"post":"$later","at":"2020-01-01T00:00Z"})"},
    {"search", R"({"text":"has:file after:2000"})"},
    {"search", R"({"text":"secret"})"},
    {"search", R"({"text":"from:kit"})"},
    {"search", R"({"text":"in:$channel"})"},
    {"mail.get", "{}"},
    {"mail.set", R"({"digest":"daily"})"},
    {"invitation.mail", R"({"address":"a@b.example"})"},
    {"settings.get", "{}"},
    {"settings.set", R"({"name":"x"})"},
    {"suspension.set", R"({"member":"kit","on":true})"},
    {"sync.pause", "{}"},
    {"sync.resume", "{}"},
    {"sync.status", "{}"},
    {"thread.get", R"({"post":"$post"})"},
    {"thread.read", R"({"post":"$post"})"},
    {"timeline.counts", "{}"},
    {"timeline.list", "{}"},
    {"timeline.mark", "{}"},
    {"views.add", R"({"views":{"$post":1}})"},
    {"watch.set", R"({"channel":"$channel","on":true})"},
};

/// max is a moderator who follows kit, and who was once in the channel and the group.
struct Secrets : TestCommunity {
    Secrets() {
        must("ada", "role.set", {{"member", "max"}, {"role", "moderator"}});
        must("ada", "channel.create", {{"name", "tea"}});
        set("max", "follow", "member", "kit");
        open = post("lee", "Open", {{"channel", "tea"}});

        names["channelId"] = newId();
        must("ada", "channel.create",
             {{"name", "secretplans"}, {"private", true}, {"id", names["channelId"]}});
        must("ada", "channel.edit", {{"channel", "secretplans"}, {"name", "secretroom"}});
        names["formerName"] = "secretplans";
        names["channel"] = "secretroom";
        names["group"] = must("kit", "conversation.create",
                              {{"members", QJsonArray{"lee", "max"}}, {"name", "Secret"}})["id"]
                             .toString();
        for (const char* member : {"kit", "max"}) {
            must("ada", "membership.set", {{"channel", "secretroom"}, {"member", member}, {"on", true}});
        }
        names["post"] = post("kit", "Secret @max",
                             {{"channel", "secretroom"},
                              {"title", "Secret"},
                              {"files", attach("file")},
                              {"poll", QJsonObject{{"options", QJsonArray{"Secret", "Other"}}}},
                              {"event", QJsonObject{{"starts", "2030-01-01T00:00Z"}, {"place", "Secret"}}}});
        must("max", "poll.vote", {{"post", names["post"]}, {"choices", QJsonArray{0}}});
        must("max", "rsvp.set", {{"post", names["post"]}, {"answer", "no"}});
        names["later"] =
            must("kit", "post.schedule", {{"body", "Secret"}, {"at", "2030-01-01T00:00Z"}})["id"].toString();
        names["reply"] = reply("max", names["post"], "Secret");
        names["message"] =
            must("kit", "message.send",
                 {{"conversation", names["group"]}, {"body", "Secret"}, {"files", attach("groupFile")}})["id"]
                .toString();
        names["aside"] = must("kit", "message.send", {{"to", "lee"}, {"body", "Secret"}})["id"].toString();
        names["pair"] = must("kit", "conversation.get", {{"member", "lee"}})["id"].toString();
        names["item"] = list("max", "inbox.list").at(0)["id"].toString();
        set("max", "bookmark", "post", names["post"]);
        must("max", "reminder.set", {{"post", names["post"]}, {"at", "2030-01-01T00:00:00Z"}});
        must("ada", "post.arrange", {{"post", names["post"]}, {"pinned", true}});
        must("ada", "membership.set", {{"channel", "secretroom"}, {"member", "max"}, {"on", false}});
        must("max", "membership.set", {{"conversation", names["group"]}, {"member", "max"}, {"on", false}});
        must("kit", "post.view", {{"post", names["post"]}});
    }

    QJsonArray attach(const QString& name) {
        const QByteArray bytes = "Secret " + name.toUtf8();
        community().write([&](Transaction& tx) { files::add(tx, find(tx.db, Handle{"kit"}), bytes); });
        names[name] = files::hashOf(bytes);
        return {QJsonObject{{"hash", names[name]}, {"name", "file"}}};
    }

    /// With `real` false, each name is one that nothing has.
    QJsonObject fieldsFor(QByteArray json, bool real) const {
        for (const QString& name : reversed(names.keys())) { // the longer of two that begin alike comes first
            json.replace('$' + name.toUtf8(), (real ? names[name] : decoyFor(names[name])).toUtf8());
        }
        return parseJsonObject(json.replace("OPEN", open.toUtf8()));
    }

    static QString decoyFor(const QString& name) { return name.chopped(4) + "abcd"; }

    QStringList leaksIn(const QString& text) const {
        QStringList found;
        for (const QString& secret : names.values() + QStringList{"secret"}) {
            if (text.contains(secret, Qt::CaseInsensitive) && secret != names["item"]) {
                found << secret;
            }
        }
        return found;
    }

    /// What its members see of it.
    QByteArray inside() {
        return compactJson({{"posts", list("kit", "post.list", {{"channel", "secretroom"}})},
                            {"replies", list("kit", "reply.list", {{"post", names["post"]}})},
                            {"channel", must("kit", "channel.get", {{"channel", "secretroom"}})},
                            {"group", must("kit", "conversation.get", {{"conversation", names["group"]}})}});
    }

    QString open;
    QMap<QString, QString> names;
};

} // namespace

class OutsiderTest : public QObject {
    Q_OBJECT

private slots:
    void everyRequestIsTried() {
        QStringList requests = requestRegistry().commands.keys() + requestRegistry().others.keys();
        requests.sort();
        QCOMPARE(uses.uniqueKeys(), requests);
    }

    void whatIsPrivateAnswersAsIfItDidNotExist() {
        Secrets c;
        const QByteArray inside = c.inside();
        for (const auto& [request, json] : uses.asKeyValueRange()) {
            const QByteArray label = request.toUtf8() + ' ' + json;
            QJsonObject answer = c.send("max", request, c.fieldsFor(json, true));
            if (json.contains('$')) {
                QJsonObject missing = c.send("max", request, c.fieldsFor(json, false));
                for (QJsonObject* one : {&answer, &missing}) {
                    one->remove("id"); // of what was made
                    static const QRegularExpression echo("“secret\\w+”");
                    (*one)["message"] = one->value("message").toString().remove(echo);
                }
                QVERIFY2(answer == missing, label + compactJson(answer) + compactJson(missing));
                QVERIFY2(answer["error"] != "invalid" || request.startsWith("outbox."),
                         label + compactJson(answer));
            }
            QVERIFY2(c.leaksIn(compactJson(answer)).isEmpty(), label + compactJson(answer));
            QVERIFY2(c.inside() == inside, label);
        }
        QCOMPARE(c.drift(), 0);
    }

    void anExportHoldsNothingOfIt() {
        Secrets c;
        const QTemporaryDir scratch;
        const auto exportOf = [&](const QString& handle) {
            c.community().read(handle, [&](Reader& reader) {
                backup::AtomicFile file(scratch.filePath(handle), backup::IfPresent::Refuse);
                return archive::exportArchive(reader.db, reader.me.id(), file);
            });
            return readFile(scratch.filePath(handle));
        };
        QCOMPARE(c.leaksIn(exportOf("max")), QStringList());
        QVERIFY(c.leaksIn(exportOf("lee")).contains(c.names["message"]));
        QVERIFY(c.leaksIn(exportOf("kit")).contains(c.names["file"]));
    }
};

QTEST_GUILESS_MAIN(OutsiderTest)
#include "outsider_test.moc"
