#include "tests/fuzz/targets/scene.h"

#include "tests/fuzz/targets/target.h"

namespace belfry::fuzz {

Scene::Scene() {
    addMembers();
    addWritings();
    require(!kit.signIn(false) && settle(), "Kit could not join.");
    kit.act("timeline.counts"); // which has a receive queue built
    kit.community().settle();
    nameTheRest();
}

void Scene::addMembers() {
    for (const QByteArray& handle : QByteArrayList{"ada", "kit", "lee", "max"}) {
        host.must({}, "member.create", {{"handle", QString(handle)}});
        host.community().write([&](Transaction& tx) {
            const RowId member = find(tx.db, Handle{handle});
            // Seeds cannot use kit's password, which counts as leaked wherever it is heard.
            const QString password = handle == "kit" ? test::password : "open sesame";
            accounts::setPassword(tx, member,
                                  accounts::hashPassword(password, accounts::PasswordCost::Least));
            names[handle + "_token"] = accounts::addDevice(tx, member, "Laptop").toUtf8();
        });
        names[handle + "_push"] = host.must(handle, "push.token")["token"].toString().toUtf8();
    }
}

void Scene::addWritings() {
    names["hash"] = host.addFile("kit", "x")["hash"].toString().toUtf8();
    const QByteArray script = R"(
        {"as":"ada","do":"channel.create","name":"leaves"}
        {"as":"ada","do":"channel.edit","channel":"leaves","name":"tea"}
        {"as":"ada","do":"channel.create","name":"pots"}
        {"as":"kit","do":"follow.set","member":"lee","on":true}
        {"as":"kit","do":"follow.set","channel":"tea","on":true}
        {"as":"kit","do":"watch.set","channel":"pots","on":true}
        {"as":"kit","do":"mute.set","word":"coffee","on":true}
        {"as":"kit","do":"block.set","member":"max","on":true}
        {"as":"kit","do":"post.create","id":"$post","title":"Green","body":"Post","channel":"tea","files":[{"hash":"$hash","name":"x.txt","size":1}]}
        {"as":"kit","do":"reply.create","id":"$reply","post":"$post","body":"Reply"}
        {"as":"lee","do":"reply.create","id":"$answer","post":"$post","reply_to":"$reply","body":"Answer"}
        {"as":"lee","do":"post.create","id":"$note","body":"A note for @kit"}
        {"as":"lee","do":"post.create","id":"$gone","body":"Gone"}
        {"as":"lee","do":"post.delete","post":"$gone"}
        {"as":"lee","do":"like.set","post":"$post","on":true}
        {"as":"lee","do":"like.set","reply":"$reply","on":true}
        {"as":"lee","do":"repost.set","post":"$post","on":true}
        {"as":"lee","do":"views.add","views":{"$post":1}}
        {"as":"lee","do":"message.send","id":"$message","to":"kit","body":"Message"}
        {"as":"lee","do":"message.send","id":"$secret","to":"max","body":"Secret"}
        {"as":"max","do":"report.create","post":"$note","reason":"Dull"}
        {"as":"kit","do":"follow.set","post":"$note","on":true}
        {"as":"kit","do":"mute.set","post":"$note","on":true}
        {"as":"kit","do":"bookmark.set","post":"$note","on":true}
        {"as":"kit","do":"reminder.set","post":"$note","at":"2030-01-01T00:00:00Z"}
        {"as":"kit","do":"thread.read","post":"$post"})";
    for (const QByteArray& line : expanded(script, names).trimmed().split('\n')) {
        const QJsonObject fields = fieldsIn(line);
        const QJsonObject answer = host.send(fields["as"].toString(), fields["do"].toString(), fields);
        require(answer["ok"].toBool(), line + answer["message"].toString());
    }
}

void Scene::nameTheRest() {
    for (const QString& pair : host.texts(R"(
             SELECT handle || ' ' || uuid FROM members
             UNION ALL SELECT name || ' ' || uuid FROM channels
             UNION ALL SELECT 'community ' || uuid FROM community
             UNION ALL SELECT 'run ' || uuid FROM runs
             UNION ALL SELECT 'report ' || uuid FROM reports
             UNION ALL SELECT 'item' || id || ' ' || uuid FROM inbox_items
             UNION ALL SELECT handle || '_device ' || d.uuid FROM devices d JOIN members m ON m.id = d.member)")) {
        names[pair.section(' ', 0, 0).toUtf8()] = pair.section(' ', 1).toUtf8();
    }
}

void Scene::mark() {
    m_hostSnapshot = std::make_unique<Snapshot>(host.community());
    m_replicaSnapshot = std::make_unique<Snapshot>(kit.community());
}

void Scene::rewind() {
    now = m_start + test::day / 2; // past all that was written, and too soon for a device to be noted as seen
    m_hostSnapshot->rewind();
    m_replicaSnapshot->rewind();
    host.serve();
    kit.startLink();
    network.lines.clear();
    network.transfers.clear();
    eavesdropper = {};
    host.troubles.clear();
    kit.troubles.clear();
}

QStringList harmTo(test::Node& node, const QString& handle) {
    QStringList harm = test::ailmentsOf(node, handle);
    const auto read = [&](const QString& request, const QJsonObject& fields = {}) {
        const QJsonObject answer = node.send(handle, request, fields);
        if (!answer["ok"].toBool()) {
            harm << request + ": " + answer["message"].toString();
        }
    };
    for (const char* request : {"conversation.list", "bookmark.list", "reminder.list", "mute.list",
                                "inbox.counts", "inbox.list", "timeline.counts", "post.list"}) {
        read(request);
    }
    read("search", {{"text", "post"}});
    for (const QString& post : node.texts("SELECT uuid FROM posts WHERE deleted = 0 LIMIT 3")) {
        read("reply.list", {{"post", post}});
        read("thread.get", {{"post", post}});
    }
    return harm;
}

} // namespace belfry::fuzz
