#include "backend/facts/registry.h"
#include "backend/synthetic/seeded_random.h"
#include "tests/sync/rig/workload.h"
#include "tests/sync/rig/world.h"

#include <QJsonDocument>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

constexpr auto unknownId = "00000000-0000-7000-8000-000000000000";
constexpr qint64 huge = std::numeric_limits<qint64>::max();

QJsonObject objectIn(const QByteArray& frame) {
    return QJsonDocument::fromJson(frame).object();
}

/// Kit has facts of every kind, a built timeline, and commands that the server never gets to see.
struct Scene : World {
    Scene() {
        const auto hear = network.tap;
        network.tap = [this, hear](Line& line, Way way, const QByteArray& frame) {
            hear(line, way, frame);
            for (const auto& fact : objectIn(frame).value("facts").toArray()) {
                realFacts[fact.toObject().value("fact").toString()] = fact.toObject();
            }
        };
        for (const char* handle : {"lee", "max"}) {
            host.must({}, "member.create", {{"handle", handle}});
        }
        settle();
        kit.act("channel.create", {{"name", "board"}, {"private", true}});
        const QString group = kit.create("conversation.create", {{"members", QJsonArray{"lee"}}});
        kit.act("conversation.edit", {{"conversation", group}, {"muted", true}, {"archived", true}});
        settle();
        kit.act("settings.set", {{"name", "Tea house"}});
        kit.act("channel.create", {{"name", "tea"}});
        const QJsonObject file = kit.addFile({}, "File");
        kit.act("member.edit", {{"avatar", file["hash"]}});
        const QString post =
            kit.create("post.create", {{"body", "Post"}, {"channel", "tea"}, {"files", QJsonArray{file}}});
        kit.act("channel.edit", {{"channel", "tea"}, {"name", "Leaves"}, {"description", "Green"}});
        kit.act("post.arrange", {{"post", post}, {"pinned", true}});
        kit.act("watch.set", {{"channel", "tea"}, {"on", true}});
        kit.act("mute.set", {{"word", "coffee"}, {"on", true}});
        kit.act("bookmark.set", {{"post", post}, {"on", true}});
        kit.act("reminder.set", {{"post", post}, {"at", "2030-01-01T00:00:00Z"}});
        const QString reply = kit.create("reply.create", {{"post", post}, {"body", "Reply"}});
        kit.act("like.set", {{"reply", reply}, {"on", true}});
        kit.act("reaction.set", {{"post", post}, {"emoji", "👍"}, {"on", true}});
        kit.act("reaction.set", {{"reply", reply}, {"emoji", "👍"}, {"on", true}});
        for (const bool anonymous : {false, true}) {
            const QString meeting = kit.create(
                "post.create",
                {{"body", "Meet"},
                 {"event", QJsonObject{{"starts", "2030-01-01T00:00Z"}}},
                 {"poll", QJsonObject{{"options", QJsonArray{"A", "B"}}, {"anonymous", anonymous}}}});
            kit.act("poll.vote", {{"post", meeting}, {"choices", QJsonArray{1}}});
            kit.act("rsvp.set", {{"post", meeting}, {"answer", "yes"}});
        }
        kit.act("answer.set", {{"reply", reply}, {"on", true}});
        kit.act("post.schedule", {{"body", "Later"}, {"at", "2030-01-01T00:00Z"}});
        kit.act("reaction.set", {{"message", kit.create("message.send", {{"to", "lee"}, {"body", "Hi"}})},
                                 {"emoji", "👍"},
                                 {"on", true}});
        kit.act("follow.set", {{"member", "lee"}, {"on", true}});
        kit.act("follow.set", {{"channel", "tea"}, {"on", true}});
        kit.act("follow.set", {{"post", post}, {"on", true}});
        kit.act("block.set", {{"member", "max"}, {"on", true}});
        kit.act("timeline.mark");
        settle();
        host.must("lee", "like.set", {{"post", post}, {"on", true}});
        host.must("lee", "repost.set", {{"post", post}, {"on", true}});
        host.must("lee", "views.add", {{"views", QJsonObject{{post, 1}}}});
        host.must("lee", "message.send", {{"to", "kit"}, {"body", "Message"}});
        host.must("lee", "reply.create", {{"post", post}, {"reply_to", reply}, {"body", "Answer"}});
        settle();
        host.community().write([](Transaction& tx) {
            tx.insert("publications", {{"channel", 1}, {"published", true}});
            const RowId feed = tx.insert("feeds", tx.nextMoment(), {{"uuid", newId()}, {"channel", 1}});
            tx.insert("feed_addresses",
                      {{"feed", feed}, {"member", find(tx.db, Handle{"kit"})}, {"url", "https://a.invalid"}});
        });
        kit.act("channel.read", {{"channel", "tea"}});
        kit.act("thread.read", {{"post", post}});
        kit.act("mute.set", {{"post", post}, {"on", true}});
        kit.act("timeline.mark");
        settle();
        kit.community().settle();

        host.setDiskFull(true);
        kit.act("post.create", {{"body", "Pending"}});
        kit.act("post.edit", {{"post", post}, {"body", "Pending"}});
        kit.act("repost.set", {{"post", post}, {"on", true}});
        kit.act("reply.delete", {{"reply", reply}});
        kit.act("views.add", {{"views", QJsonObject{{post, 1}}}});
        kit.act("inbox.read", {{"all", true}});
        outbox = kit.listed({}, "outbox.list", "id");
        kit.act("timeline.counts");
        kit.community().settle();
        profile = kit.backup();
    }

    /// Starts kit from the same file, and lets it connect to a server whose frames `spoil` has been at.
    void connectThrough(const std::function<void(QJsonObject&)>& spoil) {
        network.tamper = [&](Way way, const QByteArray& frame) {
            QJsonObject json = objectIn(frame);
            if (way == Way::Down) {
                spoil(json);
            }
            return QByteArrayList{QJsonDocument(json).toJson()};
        };
        kit.restore(profile);
        run();
        network.tamper = {};
        skip(second);
    }

    void receive(const QJsonArray& facts) {
        connectThrough([&](QJsonObject& frame) {
            if (frame["type"] == "batch") {
                frame["facts"] = facts;
            }
        });
    }

    /// As a batch of its own, which may be refused. It is quicker than a connection.
    void store(const QJsonObject& fact) {
        const sync::Batch batch{.cursor = objectIn(kit.state().cursor), .facts = {fact}};
        failureOf([&] { kit.community().write([&](Transaction& tx) { sync::applyBatches(tx, {batch}); }); });
    }

    QJsonObject changed(const QString& kind, const QJsonObject& changes) const {
        QJsonObject fact = realFacts.value(kind);
        for (const QString& key : changes.keys()) {
            fact[key] = changes[key];
        }
        return fact;
    }

    QString harm() {
        QStringList found = ailmentsOf(kit, kit.state().handle);
        if (kit.listed({}, "outbox.list", "id") != outbox) {
            found << "The outbox has changed.";
        }
        if (kit.state().community != host.must({}, "settings.get").value("id").toString()) {
            found << "It belongs to another community.";
        }
        found << kit.send({}, "post.create", {{"body", "It goes on"}}).value("message").toString();
        return found.join('\n').trimmed();
    }

    Device& kit = join("kit");
    QMap<QString, QJsonObject> realFacts; ///< The last of each kind.
    QStringList outbox;
    Backup profile;
};

/// Replaces or removes one value, at any depth.
QJsonValue mutated(const QJsonValue& value, const QJsonArray& oddities, SeededRandom& random) {
    if (QJsonObject object = value.toObject(); !object.isEmpty() && random.percent(95)) {
        const QString key =
            object.contains("facts") && random.percent(70) ? "facts" : random.among(object.keys());
        object.insert(key, random.percent(10) ? QJsonValue::Undefined
                                              : mutated(object.value(key), oddities, random));
        return object;
    }
    if (QJsonArray array = value.toArray(); !array.isEmpty() && random.percent(95)) {
        const int index = random.below(array.size());
        array[index] = mutated(array.at(index), oddities, random);
        return array;
    }
    return oddities.at(random.below(oddities.size()));
}

QJsonArray oddities(Scene& scene) {
    QJsonArray values{QJsonValue(), true,  false,    0,      -1,        huge,          -huge,        1e300,
                      "",           "KIT", "follow", "post", unknownId, QJsonArray{1}, QJsonObject()};
    for (const QString& id : scene.host.texts("SELECT uuid FROM members UNION ALL SELECT uuid FROM posts "
                                              "UNION ALL SELECT uuid FROM replies")) {
        values << id;
    }
    return values;
}

} // namespace

class NonsenseTest : public QObject {
    Q_OBJECT

private slots:
    /// Wrong types, huge numbers, unknown references, taken handles, and other authors, types and targets.
    void anyFieldOfAnyFactMayBeWrong() {
        Scene s;
        QCOMPARE(s.realFacts.size(), std::ssize(factKinds()));
        const QJsonArray values = oddities(s);
        for (const QJsonObject& real : QMap(s.realFacts)) {
            const QString kind = real["fact"].toString();
            for (const QString& key : real.keys() + QStringList{"deleted"}) {
                s.kit.restore(s.profile);
                for (const auto& value : values) {
                    s.store(s.changed(kind, {{key, value}}));
                    if (real.contains("uuid") && key != "uuid") {
                        s.store(s.changed(kind, {{key, value}, {"uuid", newId()}}));
                    }
                }
                const QString harm = s.harm();
                QVERIFY2(harm.isEmpty(), qPrintable(kind + '.' + key + ": " + harm));
            }
        }
    }

    void whatCannotChangeStaysAsItWas() {
        Scene s;
        s.receive({s.changed("member", {{"handle", "other"}}), s.changed("inbox_item", {{"type", "like"}})});
        QCOMPARE(s.kit.status().state, sync::ConnectionStatus::UpToDate);
        QVERIFY(!s.kit.listed({}, "member.list", "handle").contains("other"));
        QCOMPARE(s.kit.listed({}, "inbox.list", "type").value(0), "reply");
        QCOMPARE(s.harm(), "");
    }

    void aDeletedMemberLeavesTheConversations() {
        Scene s;
        QCOMPARE(s.kit.listed({}, "conversation.list", "member"), QStringList{"lee"});
        s.receive({s.changed(
            "member", {{"uuid", s.realFacts["message"]["author"]}, {"handle", "lee"}, {"deleted", true}})});
        QCOMPARE(s.kit.listed({}, "conversation.list", "member"), QStringList());
    }

    void aBatchWithOneBadFactIsRefusedWhole() {
        Scene s;
        const QJsonObject good = s.changed("community", {{"name", "Renamed"}});
        const QJsonValue kit = s.realFacts["member_follow"]["member"];
        for (const QJsonObject& bad :
             {s.changed("reply", {{"post", unknownId}}), s.changed("post", {{"position", "first"}}),
              s.changed("member", {{"uuid", unknownId}, {"handle", "KIT"}}),
              s.changed("channel", {{"uuid", unknownId}}), s.changed("former_name", {{"name", "TEA"}}),
              s.changed("community", {{"uuid", unknownId}}), s.changed("member_follow", {{"target", kit}})}) {
            s.receive({good, bad});
            QCOMPARE(s.kit.status().state, sync::ConnectionStatus::Offline);
            QVERIFY2(!s.kit.status().error.contains(".sqlite"), "It passes for a fault of the storage.");
            QVERIFY(s.kit.act("settings.get").value("name") != "Renamed");
            QCOMPARE(s.harm(), "");
        }
    }

    void aCursorThatTheServerNeverGaveMeansFetchingAfresh() {
        Scene s;
        s.connectThrough([](QJsonObject& frame) {
            QJsonObject cursor = frame.value("cursor").toObject();
            cursor["history"] = "nonsense";
            frame["cursor"] = cursor;
        });
        s.kit.crash();
        s.host.setDiskFull(false);
        QVERIFY(s.settle());
        QCOMPARE(s.faults(), "");
    }

    void realFramesMayBeMutated() {
        Scene s;
        const QJsonArray values = oddities(s);
        s.kit.community().write([](Transaction& tx) { tx.db.execute("UPDATE replica SET cursor = ''"); });
        const std::array profiles{s.profile, s.kit.backup()};
        for (quint32 seed = 1; seed <= 150; ++seed) {
            SeededRandom random(seed);
            s.profile = profiles.at(seed % 4 == 0 ? 0 : 1);
            s.connectThrough([&](QJsonObject& frame) {
                if (random.percent(frame["type"] == "batch" ? 100 : 10)) {
                    frame = mutated(frame, values, random).toObject();
                }
            });
            const QString harm = s.harm();
            QVERIFY2(harm.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(harm)));
        }
    }
};

QTEST_GUILESS_MAIN(NonsenseTest)
#include "nonsense_test.moc"
