#include "tests/sync/rig/ledger.h"

#include <QJsonDocument>

namespace belfry::test {
namespace {

/// Their refusal is not listed. Views are not among them: those are never refused.
const QStringList readMarks{"inbox.read",    "inbox.unread", "inbox.delete",
                            "timeline.mark", "thread.read",  "channel.read"};

QSet<QString> targetsOf(const QJsonObject& command) {
    QSet<QString> targets;
    for (const QString field :
         {"post", "quotes", "reply", "reply_to", "member", "to", "channel", "message", "conversation"}) {
        if (command.contains(field)) {
            targets << command[field].toString();
        }
    }
    for (const QString& post : command["views"].toObject().keys()) {
        targets << post;
    }
    return targets;
}

/// The threads, conversations and profile that a command's place in the order matters to.
QSet<QString> concernsOf(const QJsonObject& command) {
    const QString deed = command["do"].toString();
    if (deed == "views.add") { // they add up the same in any order
        return {};
    }
    if (deed == "member.edit" || deed.startsWith("inbox.")) {
        return {deed.section('.', 0, 0)};
    }
    QSet<QString> concerns = targetsOf(command) << command["id"].toString();
    return concerns - QSet<QString>{"", command["channel"].toString()};
}

QHash<QString, qint64> viewsOn(Host& host) {
    QHash<QString, qint64> views;
    for (const QString& row : host.texts("SELECT p.uuid || ' ' || coalesce(v.total, 0) FROM posts p "
                                         "LEFT JOIN post_views v ON v.post = p.id WHERE p.deleted = 0")) {
        views[row.section(' ', 0, 0)] = row.section(' ', 1).toLongLong();
    }
    return views;
}

/// The model knows a channel by the name that it ends up with.
QJsonObject withPresentChannelName(Host& host, QJsonObject command) {
    const QString name =
        command.value(command.value("do") == "channel.create" ? "name" : "channel").toString();
    if (!name.isEmpty()) {
        command["channel"] = host.send("ada", "channel.get", {{"channel", name}}).value("name");
    }
    return command;
}

/// What commands should have left behind, as the rules put it. The last word on each thing counts.
class Model {
public:
    void apply(const QString& me, const QJsonObject& command) {
        const QString deed = command["do"].toString();
        const QString kind = deed.section('.', 0, 0);
        const QString id = command[command.contains("id") ? "id" : kind].toString();
        const QString table = kind == "reply" ? "replies" : kind + 's';
        if (deed == "post.schedule" ||
            deed == "answer.set") { // whether they take effect depends on more than the last word
            return;
        }
        if (command.contains("files")) {
            m_texts[{table, "files ->> '$[0].hash'", "uuid", id}] = command["files"][0]["hash"];
        } else if (command.contains("avatar")) {
            m_texts[{"members", "avatar", "handle", me}] = command["avatar"];
        }
        if (deed == "post.delete" || deed == "reply.delete") {
            m_deleted << id;
        } else if (command.contains("body")) {
            m_texts[{table, "body", "uuid", id}] = command["body"];
            if (command.contains("title")) {
                m_texts[{"posts", "title", "uuid", id}] = command["title"];
            }
        } else if (deed == "role.set" || deed == "suspension.set") {
            m_texts[{"members", kind == "role" ? "role" : "suspended", "handle",
                     command["member"].toString()}] =
                kind == "role" ? command["role"] : QString::number(int(command["on"].toBool()));
        } else if (deed == "post.arrange" && command.contains("locked")) {
            m_texts[{"posts", "locked", "uuid", id}] = QString::number(int(command["locked"].toBool()));
        } else if (command.contains("description")) {
            m_texts[{"channels", "description", "name", id}] = command["description"];
        } else if (deed == "reminder.set") {
            m_links[{kind, "post", me, command["post"].toString()}] = command["at"].isString();
        } else if (command.contains("word")) {
            m_mutedWords[{me, command["word"].toString()}] = command["on"].toBool();
        } else if (command.contains("on")) {
            setRelation(me, kind, command);
        } else if (deed == "member.edit") {
            m_texts[{"members", "bio", "handle", me}] = command["bio"];
        } else if (command.contains("name")) {
            m_texts[{"channels", "name", "name", id}] = command["name"];
        }
        const QJsonObject viewed = command["views"].toObject();
        for (const QString& post : viewed.keys()) {
            views[post] += viewed[post].toInt();
        }
    }

    QStringList differencesFrom(Host& host) const {
        QStringList found;
        const QStringList emptied = host.texts("SELECT uuid FROM posts WHERE emptied = 1 AND deleted = 0");
        const QSet<QString> removed = m_deleted - QSet<QString>(emptied.begin(), emptied.end());
        QSet<QString> gone = removed;
        for (const QString& row :
             host.texts("SELECT r.uuid || ' ' || p.uuid FROM replies r JOIN posts p ON p.id = r.post")) {
            if (removed.contains(row.section(' ', 1))) {
                gone << row.section(' ', 0, 0);
            }
        }
        for (const QString& id : host.texts("SELECT uuid FROM posts WHERE deleted = 0 UNION ALL "
                                            "SELECT uuid FROM replies WHERE deleted = 0")) {
            if (gone.contains(id)) {
                found << id + " has outlived its deletion";
            }
        }
        for (const auto& [key, text] : m_texts.asKeyValueRange()) {
            const QString sql =
                QString("SELECT %2 FROM %1 WHERE %3 = ? AND deleted = 0").arg(key[0], key[1], key[2]);
            const bool hasLostIt =
                gone.contains(key[3]) || (m_deleted.contains(key[3]) && key[1] != "locked");
            if (!hasLostIt && host.texts(sql, {key[3]}) != QStringList{text.toString()}) {
                found << key.join(' ') + " is not " + text.toString().left(60);
            }
        }
        for (const auto& [key, isActive] : m_links.asKeyValueRange()) {
            const bool isReaction = key[0] == "like" || key[0] == "repost";
            if (host.number(linkQuery(key[0], key[1]), {key[2], key[3]}) !=
                int(isActive && !gone.contains(key[3]) && !(isReaction && m_deleted.contains(key[3])))) {
                found << key.join(' ') + " is switched the wrong way";
            }
        }
        for (const auto& [key, isActive] : m_mutedWords.asKeyValueRange()) {
            if (host.must(key[0], "mute.list").value("words").toArray().contains(key[1]) != isActive) {
                found << key.join(' ') + " is muted the wrong way";
            }
        }
        const QHash<QString, qint64> actual = viewsOn(host);
        for (const auto& [post, total] : actual.asKeyValueRange()) {
            if (total != views.value(post)) {
                found << QString("%1 has %2 views for %3").arg(post).arg(total).arg(views.value(post));
            }
        }
        return found;
    }

    QHash<QString, qint64> views;

private:
    static QString linkQuery(const QString& link, const QString& target) {
        static const QHash<QString, QString> keys{{"member", "handle"}, {"channel", "name"}};
        static const QHash<QString, QString> tables{{"repost", "reposts"},
                                                    {"block", "blocks"},
                                                    {"bookmark", "bookmarks"},
                                                    {"reminder", "reminders"},
                                                    {"watch", "channel_watches"}};
        return QString(
                   "SELECT count(*) FROM %1 l JOIN members m ON m.id = l.member JOIN %2 t ON t.id = l.target "
                   "WHERE m.handle = ? AND t.%3 = ? AND l.deleted = 0")
            .arg(tables.value(link, target + '_' + link + 's'), target == "reply" ? "replies" : target + 's',
                 keys.value(target, "uuid"));
    }

    void setRelation(const QString& me, const QString& link, const QJsonObject& command) {
        const bool isActive = command["on"].toBool();
        for (const QString target : {"post", "reply", "member", "channel"}) {
            if (command.contains(target)) {
                m_links[{link, target, me, command[target].toString()}] = isActive;
            }
        }
        if (link == "block" && isActive) {
            m_links[{"follow", "member", me, command["member"].toString()}] = false;
            m_links[{"follow", "member", command["member"].toString(), me}] = false;
        }
    }

    QHash<QStringList, QJsonValue> m_texts; ///< By table, column, key's column and key.
    QHash<QStringList, bool> m_links;       ///< By link, kind of target, member and target.
    QHash<QStringList, bool> m_mutedWords;  ///< By member and word.
    QSet<QString> m_deleted;
};

} // namespace

Ledger::Ledger(Host& host) : m_firstViews(viewsOn(host)) {}

void Ledger::note(const Device& device, const QString& id, const QJsonObject& command) {
    const bool isRemade = m_entries.contains(id);
    m_entries[id] = {.handle = device.handle, .command = command, .isRemade = isRemade};
    owedBy(device) << id;
}

void Ledger::watch(Device& device) {
    for (const QString& id :
         device.texts("SELECT uuid FROM outbox WHERE state = 'pending' AND id >= (SELECT min(id) FROM outbox "
                      "WHERE state = 'pending' AND uuid IN (SELECT holder FROM file_holds))")) {
        m_entries[id].wasBehindFile = true;
    }
}

void Ledger::forgive(const Device& device, const QString& id) {
    owedBy(device).removeAll(id);
}

QString Ledger::describe(const QString& id) const {
    const Entry entry = m_entries.value(id);
    return entry.handle + "'s " + QJsonDocument(entry.command).toJson(QJsonDocument::Compact).right(250);
}

QStringList Ledger::brokenPromises(Host& host, Device& device, const QSet<QString>& everRefused) {
    QStringList found;
    const QStringList done = host.texts("SELECT command FROM outcomes WHERE error = '' ORDER BY id");
    const QStringList notSent = device.listed({}, "outbox.list", "id", {{"refused", true}});
    QStringList earlier;
    for (const QString& id : owedBy(device)) {
        const Entry entry = m_entries.value(id);
        const qsizetype place = done.indexOf(id);
        if (place < 0) {
            if (!notSent.contains(id) && !readMarks.contains(entry.command["do"].toString())) {
                found << describe(id) + " was lost";
            }
            continue;
        }
        if (entry.isRemade || everRefused.contains(id)) { // two copies of a profile disagree on its place
            continue;
        }
        for (const QString& before : std::as_const(earlier)) {
            // One that waits does not block the queue, but nothing that needs the same things may pass it.
            const Entry& passed = m_entries[before];
            const bool mayPass =
                passed.wasBehindFile && !concernsOf(entry.command).intersects(concernsOf(passed.command));
            if (done.indexOf(before) > place && !mayPass) {
                found << describe(id) + " overtook " + describe(before);
            }
        }
        earlier << id;
    }
    return found;
}

QStringList Ledger::lostWritings(Host& host, Device& device, const QStringList& excused) {
    QStringList found;
    const QStringList kept =
        excused + device.listed({}, "outbox.list", "id", {{"refused", true}}) +
        host.texts("SELECT uuid FROM posts UNION SELECT uuid FROM replies UNION SELECT uuid FROM messages");
    for (const QString& id : owedBy(device)) {
        const QString made = m_entries.value(id).command.value("id").toString();
        if (!made.isEmpty() && !kept.contains(made) && !kept.contains(id)) {
            found << describe(id) + " was lost";
        }
    }
    return found;
}

QSet<QString> Ledger::askedToDelete() const {
    QSet<QString> ids;
    for (const Entry& entry : m_entries) {
        if (entry.command["do"] == "post.delete" || entry.command["do"] == "reply.delete" ||
            entry.command["do"] == "message.delete") {
            ids += targetsOf(entry.command);
        }
    }
    return ids;
}

QStringList Ledger::wrongEffects(Host& host) const {
    Model model;
    model.views = m_firstViews;
    for (const QString& id : host.texts("SELECT command FROM outcomes WHERE error = '' ORDER BY id")) {
        if (!m_entries.contains(id)) {
            return {"The server did " + id + ", which nobody asked for"};
        }
        model.apply(m_entries[id].handle, withPresentChannelName(host, m_entries[id].command));
    }
    return model.differencesFrom(host);
}

} // namespace belfry::test
