#include "tests/sync/rig/workload.h"
#include "tests/sync/rig/history.h"

#include "backend/synthetic/seeded_random.h"
#include "tests/sync/rig/world.h"

#include <QUuid>

namespace belfry::test {
namespace {

const QStringList handles{"ada", "kit", "lee", "max", "zoe"};
constexpr auto mine = "author = (SELECT member FROM replica)";

/// Few enough for members to choose the same one.
QString roomName(SeededRandom& random) {
    return QString("room %1").arg(random.below(4));
}

QString newestInOutbox(Device& device) {
    return device.texts("SELECT uuid FROM outbox ORDER BY id DESC LIMIT 1").value(0);
}

} // namespace

QString SeededRandom::id() {
    std::array<quint32, 4> words{};
    m_generator.fillRange(words.data(), words.size());
    return QUuid::fromRfc4122(QByteArrayView(reinterpret_cast<const char*>(words.data()), sizeof words))
        .toString(QUuid::WithoutBraces);
}

QString Workload::pick(Node& node, const QString& column, const QString& table, const QString& condition) {
    return m_random.among(
        node.texts(QString("SELECT %1 FROM %2 WHERE deleted = 0 AND %3 ORDER BY position DESC LIMIT ?")
                       .arg(column, table, condition),
                   {m_random.percent(75) ? 3 : 200}));
}

QString Workload::text() {
    const QString mention = m_random.percent(30) ? " @" + m_random.among(handles) : "";
    return QString("Text %1%2 %3")
        .arg(++m_texts)
        .arg(mention, m_random.percent(2) ? longText().mid(100) : "");
}

QJsonObject Workload::invent(Device& device) {
    const auto post = [&](const QString& condition = "TRUE") {
        return pick(device, "uuid", "posts", condition);
    };
    const auto reply = [&](const QString& condition = "TRUE") {
        return pick(device, "uuid", "replies", condition);
    };
    const auto channel = [&] { return pick(device, "name", "channels"); };
    const QString member = m_random.among(handles);
    const QString deletable = device.handle == "ada" ? "TRUE" : mine;
    const bool on = m_random.percent(60);
    if (usesScopes && m_random.percent(45)) {
        return changeScopes(device);
    }
    if (m_random.percent(device.handle == "ada" ? 20 : 4)) {
        return moderate(device);
    }
    if (m_random.percent(18)) {
        return organise(device);
    }
    switch (m_random.below(35)) {
    case 0:
    case 1: return {{"do", "post.create"}, {"id", m_random.id()}, {"body", text()}};
    case 2:
        return {{"do", "post.create"},
                {"id", m_random.id()},
                {"body", text()},
                {"title", "A topic"},
                {"channel", channel()}};
    case 3:
        return {{"do", "post.bring"},
                {"id", m_random.id()},
                {"body", text()},
                {"created", "2020-01-02T03:04:05Z"}};
    case 4:
    case 5: return {{"do", "post.edit"}, {"post", post(mine)}, {"body", text()}};
    case 6: return {{"do", "post.edit"}, {"post", post(mine)}, {"body", text()}, {"title", m_random.id()}};
    case 7: return {{"do", "post.delete"}, {"post", post(deletable)}};
    case 8:
    case 9: return {{"do", "reply.create"}, {"id", m_random.id()}, {"post", post()}, {"body", text()}};
    case 10:
    case 11: {
        const QString answered = reply();
        const QJsonValue thread = device.send({}, "reply.get", {{"reply", answered}}).value("post");
        return {{"do", "reply.create"},
                {"id", m_random.id()},
                {"post", thread.toString()},
                {"reply_to", answered},
                {"body", text()}};
    }
    case 12: return {{"do", "reply.edit"}, {"reply", reply(mine)}, {"body", text()}};
    case 13: return {{"do", "reply.delete"}, {"reply", reply(deletable)}};
    case 14: return {{"do", "like.set"}, {"post", post()}, {"on", on}};
    case 15: return {{"do", "repost.set"}, {"post", post("reposts > 0")}, {"on", !on}};
    case 16: return {{"do", "like.set"}, {"reply", reply()}, {"on", on}};
    case 17: return {{"do", "repost.set"}, {"post", post()}, {"on", on}};
    case 18: return {{"do", "follow.set"}, {"member", member}, {"on", on}};
    case 19: return {{"do", "follow.set"}, {"channel", channel()}, {"on", on}};
    case 20: return {{"do", "follow.set"}, {"post", post()}, {"on", on}};
    case 21: return {{"do", "block.set"}, {"member", member}, {"on", !on}};
    case 22:
    case 23:
        return {{"do", "message.send"},
                {"id", m_random.id()},
                {"to", member},
                {"body", privateText(device.handle, member, text().left(50))}};
    case 24: return {{"do", "channel.create"}, {"name", roomName(m_random)}};
    case 25:
        return on ? QJsonObject{{"do", "member.edit"}, {"bio", text().left(50)}}
                  : QJsonObject{{"do", "settings.set"}, {"star_followers", 1 + m_random.below(3)}};
    case 26: return {{"do", "post.create"}, {"id", m_random.id()}, {"body", text()}, {"quotes", post()}};
    case 29:
        return {
            {"do", "reaction.set"}, {"post", post()}, {"emoji", m_random.among({"👍", "🎉"})}, {"on", on}};
    case 30: return {{"do", "reaction.set"}, {"reply", reply()}, {"emoji", "👍"}, {"on", on}};
    case 27:
    case 28: return readInbox(device);
    default: return keepForOneself(device);
    }
}

QJsonObject Workload::organise(Device& device) {
    const QString meeting = pick(device, "uuid", "posts", "polls > 0");
    const QString time = QString("203%1-01-01T00:00:00Z").arg(m_random.below(9));
    const QString later = pick(device, "uuid", "scheduled_posts");
    switch (meeting.isEmpty() ? 0 : m_random.below(14)) {
    case 0:
        return {{"do", "post.create"},
                {"id", m_random.id()},
                {"body", text()},
                {"channel", pick(device, "name", "channels")},
                {"event", QJsonObject{{"starts", time}}},
                {"poll", QJsonObject{{"options", QJsonArray{"A", "B", "C"}},
                                     {"multiple", true},
                                     {"anonymous", m_random.percent(50)}}}};
    case 1:
    case 2:
        return {
            {"do", "rsvp.set"}, {"post", meeting}, {"answer", m_random.among({"yes", "maybe", "no", ""})}};
    case 3: return {{"do", "event.edit"}, {"post", meeting}, {"starts", time}};
    case 4:
        return {
            {"do", "answer.set"}, {"reply", pick(device, "uuid", "replies")}, {"on", m_random.percent(70)}};
    case 5:
        return {{"do", "reaction.set"},
                {"message", pick(device, "uuid", "messages")},
                {"emoji", "👍"},
                {"on", m_random.percent(70)}};
    case 6: return {{"do", "channel.read"}, {"channel", pick(device, "name", "channels")}};
    case 7: return {{"do", "post.schedule"}, {"body", text()}, {"at", time}};
    case 8:
        return later.isEmpty() || m_random.percent(30)
                   ? QJsonObject{{"do", "schedule.cancel"}, {"post", later}}
                   : QJsonObject{{"do", "schedule.set"}, {"post", later}, {"at", "2020-01-01T00:00:00Z"}};
    case 9: return {{"do", "poll.vote"}, {"post", meeting}, {"choices", QJsonArray()}};
    default:
        return {{"do", "poll.vote"},
                {"post", meeting},
                {"choices", QJsonArray{m_random.below(3), m_random.below(3)}}};
    }
}

QJsonObject Workload::changeScopes(Device& device) {
    const QString member = m_random.among({"ada", "kit", "max", "kit", "max", "zoe"});
    const QString secret = pick(device, "name", "channels", "private");
    const QString channel = pick(device, "name", "channels");
    const QString group = pick(device, "uuid", "conversations");
    const QString message = pick(device, "uuid", "messages", mine);
    for (const auto& [kind, place] : {std::pair{QString("channel"), secret}, {"conversation", group}}) {
        if (device.send({}, kind + ".get", {{kind, place}}).contains("unconfirmed")) {
            return {{"do", "membership.confirm"}, {kind, place}};
        }
    }
    switch (m_random.below(device.handle == "ada" ? 24 : 16)) {
    case 0: return {{"do", "channel.create"}, {"name", roomName(m_random)}, {"private", true}};
    case 1:
    case 2:
    case 3:
        return {
            {"do", "membership.set"}, {"channel", secret}, {"member", member}, {"on", m_random.percent(65)}};
    case 4:
    case 5: return {{"do", "post.create"}, {"id", m_random.id()}, {"body", text()}, {"channel", secret}};
    case 6:
    case 7:
        return {{"do", "reply.create"},
                {"id", m_random.id()},
                {"post", pick(device, "uuid", "posts", "scope <> 0")},
                {"body", text()}};
    case 8: return {{"do", "conversation.create"}, {"id", m_random.id()}, {"members", QJsonArray{member}}};
    case 9:
        return {{"do", "membership.set"},
                {"conversation", group},
                {"member", member},
                {"on", member != device.handle}};
    case 10:
    case 11:
    case 12:
        return {{"do", "message.send"},
                {"id", m_random.id()},
                {"conversation", group},
                {"body", text().left(50)}};
    case 13: return {{"do", "message.edit"}, {"message", message}, {"body", text().left(50)}};
    case 14: return {{"do", "message.delete"}, {"message", message}};
    case 15:
        return {{"do", "conversation.edit"},
                {"conversation", group},
                {m_random.among({"muted", "archived"}), m_random.percent(50)}};
    case 16: return {{"do", "channel.edit"}, {"channel", channel}, {"private", true}};
    case 17:
        return {{"do", "channel.delete"},
                {"channel", pick(device, "name", "channels", "name <> 'board'")},
                {"move_to", channel}};
    case 18:
    case 19:
        return {{"do", "post.arrange"},
                {"post", pick(device, "uuid", "posts", "scope <> 0")},
                {"channel", channel}};
    default:
        return {{"do", "post.arrange"},
                {"post", pick(device, "uuid", "posts", "replies > 0")},
                {"channel", m_random.percent(70) ? secret : channel}};
    }
}

QJsonObject Workload::moderate(Device& device) {
    const QString post = pick(device, "uuid", "posts");
    const QString channel = pick(device, "name", "channels");
    const QString member = m_random.among(handles);
    const bool on = m_random.percent(35);
    switch (m_random.below(9)) {
    case 0: return {{"do", "role.set"}, {"member", member}, {"role", on ? "member" : "moderator"}};
    case 1: return {{"do", "suspension.set"}, {"member", m_random.among({"kit", "max"})}, {"on", on}};
    case 2:
        return {{"do", "channel.edit"},
                {"channel", channel},
                {on ? "archived" : "staff_only", m_random.percent(35)}};
    case 3: return {{"do", "channel.edit"}, {"channel", channel}, {"description", m_random.id()}};
    case 4: return {{"do", "post.arrange"}, {"post", post}, {"locked", on}, {"pinned", !on}};
    case 5:
        return {{"do", "report.create"}, {"post", post}, {"reason", privateText("nobody", "else", "Spam")}};
    case 6: return {{"do", "channel.edit"}, {"channel", channel}, {"name", roomName(m_random)}};
    default: return {{"do", "post.arrange"}, {"post", post}, {"channel", on ? "" : channel}};
    }
}

QJsonObject Workload::keepForOneself(Device& device) {
    const QString post = pick(device, "uuid", "posts");
    const bool on = m_random.percent(60);
    const QDateTime due = QDateTime::fromSecsSinceEpoch(1'800'000'000 + m_random.below(1000), Qt::UTC);
    switch (m_random.below(7)) {
    case 0: return {{"do", "bookmark.set"}, {"post", post}, {"on", on}};
    case 1:
        return {
            {"do", "reminder.set"}, {"post", post}, {"at", on ? due.toString(Qt::ISODate) : QJsonValue()}};
    case 2: return {{"do", "watch.set"}, {"channel", pick(device, "name", "channels")}, {"on", on}};
    case 3: return {{"do", "mute.set"}, {"post", post}, {"on", on}};
    case 4: return {{"do", "mute.set"}, {"word", m_random.among(handles)}, {"on", on}};
    default: return {{"do", "thread.read"}, {"post", post}};
    }
}

QJsonObject Workload::readInbox(Device& device) {
    const QString item = pick(device, "uuid", "inbox_items");
    switch (m_random.below(9)) {
    case 0: return {{"do", "inbox.read"}, {"items", QJsonArray{item}}};
    case 1: return {{"do", "inbox.read"}, {"type", "reply"}};
    case 2: return {{"do", "inbox.read"}, {"post", pick(device, "uuid", "posts")}};
    case 3: return {{"do", "inbox.read"}, {"member", m_random.among(handles)}};
    case 4: return {{"do", "inbox.read"}, {"all", true}};
    case 5: return {{"do", "inbox.delete"}, {"item", item}};
    case 6: return {{"do", "inbox.unread"}, {"item", item}};
    default: return {{"do", "timeline.mark"}};
    }
}

void Workload::act(Device& device) {
    if (m_random.percent(10)) {
        view(device);
        return;
    }
    if (m_random.percent(4)) {
        dealWithRefusal(device);
        return;
    }
    if (m_random.percent(5)) {
        if (const QString hash = m_random.among(device.texts("SELECT hash FROM named_files"));
            !hash.isEmpty()) {
            device.want(hash);
        }
        return;
    }
    QJsonObject command = invent(device);
    attachSometimes(device, command);
    submit(device, command);
    while (command.contains("on") && m_random.percent(35)) { // second thoughts
        command["on"] = !command.value("on").toBool();
        submit(device, command);
    }
}

void Workload::attachSometimes(Device& device, QJsonObject& command) {
    const bool isProfile = command.contains("bio");
    if (!(isProfile || command.contains("body")) || !m_random.percent(15)) {
        return;
    }
    // A message's file holds its text, which the eavesdropper knows.
    const QByteArray text = command.value(isProfile ? "bio" : "body").toString().toUtf8();
    const QJsonObject file = device.addFile({}, text + QByteArray(m_random.percent(15) ? 600'000 : 0, '.'));
    if (isProfile) {
        command["avatar"] = file["hash"];
    } else {
        command["files"] = QJsonArray{file};
    }
}

void Workload::submit(Device& device, const QJsonObject& command) {
    const QString deed = command["do"].toString();
    const qint64 lastPlace = device.number("SELECT max(id) FROM outbox");
    const QJsonObject answer = device.send({}, deed, command);
    if (answer["error"] == "storage") {
        device.troubles << answer["message"].toString();
    }
    const QString id = device.texts("SELECT uuid FROM outbox WHERE id > ? ORDER BY id", {lastPlace}).value(0);
    const bool mayChangeNothing =
        deed.startsWith("inbox.") || deed == "timeline.mark" || deed.endsWith(".read");
    if (answer["ok"].toBool() && !(id.isEmpty() && mayChangeNothing)) {
        m_ledger.note(device, id, command);
    }
}

void Workload::view(Device& device) {
    QJsonObject views;
    for (int count = 1 + m_random.below(3); count > 0; --count) {
        const QString post = pick(device, "uuid", "posts");
        if (device.send({}, "post.view", {{"post", post}}).value("ok").toBool()) {
            views[post] = views.value(post).toInt() + 1;
        }
    }
    if (!views.isEmpty()) {
        device.community().writeViews();
        m_ledger.note(device, newestInOutbox(device), {{"do", "views.add"}, {"views", views}});
    }
}

void Workload::dealWithRefusal(Device& device) {
    const QJsonArray refused = device.act("outbox.list", {{"refused", true}}).value("items").toArray();
    if (refused.isEmpty()) {
        return;
    }
    const QJsonObject item = refused.at(m_random.below(refused.size())).toObject();
    const QJsonObject answer =
        device.send({}, m_random.percent(70) ? "outbox.retry" : "outbox.discard", {{"item", item["id"]}});
    if (answer["ok"].toBool()) {
        m_ledger.forgive(device, item["id"].toString());
    }
    if (answer.contains("id")) {
        m_ledger.note(device, answer["id"].toString(), item["command"].toObject());
    }
}

void Workload::writeLocally(Host& host) {
    const QString open = pick(
        host, "uuid", "posts",
        "scope = 0 AND NOT locked AND NOT EXISTS (SELECT 1 FROM channels c WHERE c.id = channel AND archived)");
    // Its author may have blocked zoe.
    if (open.isEmpty() || m_random.percent(50) ||
        !host.send("zoe", "reply.create", {{"post", open}, {"body", text()}}).value("ok").toBool()) {
        host.must("zoe", "post.create", {{"body", text()}});
    }
    // As if much had happened in private, so that what follows falls into another batch.
    host.community().write([&](Transaction& tx) {
        for (int changes = m_random.below(1500); changes > 0; --changes) {
            tx.touch();
        }
    });
}

} // namespace belfry::test
