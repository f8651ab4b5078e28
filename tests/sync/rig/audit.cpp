#include "tests/sync/rig/audit.h"

#include <QJsonDocument>

namespace belfry::test {
namespace {

constexpr QByteArrayView privateMark = "Between ";

const QStringList sharedFacts{"former_name",
                              "publication",
                              "feed",
                              "community",
                              "member",
                              "channel",
                              "member_follow",
                              "channel_follow",
                              "post",
                              "views",
                              "reply",
                              "post_like",
                              "reply_like",
                              "repost",
                              "post_reaction",
                              "reply_reaction",
                              "channel_membership",
                              "conversation",
                              "conversation_membership",
                              "poll",
                              "poll_vote",
                              "event",
                              "rsvp",
                              "accepted_answer"};
const QStringList ownFacts{"marker",         "block",        "post_follow", "inbox_item",
                           "outcome",        "bookmark",     "reminder",    "post_mute",
                           "channel_watch",  "muted_words",  "read_mark",   "conversation_setting",
                           "anonymous_vote", "channel_mark", "feed_address"};

const QStringList sharedTables{"former_names",
                               "publications",
                               "feeds",
                               "community",
                               "members",
                               "channels",
                               "posts",
                               "post_views",
                               "replies",
                               "reposts",
                               "post_likes",
                               "member_follows",
                               "channel_follows",
                               "reply_likes",
                               "post_reactions",
                               "reply_reactions",
                               "channel_memberships",
                               "conversations",
                               "conversation_memberships",
                               "polls",
                               "poll_votes",
                               "events",
                               "rsvps",
                               "accepted_answers",
                               "message_reactions"};
const QStringList ownTables{"markers",         "feed_addresses", "blocks",     "post_follows",
                            "inbox_items",     "bookmarks",      "reminders",  "post_mutes",
                            "channel_watches", "muted_words",    "read_marks", "conversation_settings",
                            "anonymous_votes", "channel_marks"};

/// Gives each row as one text: every column that the schema has, with UUIDs for references.
QString dumpOf(Node& node, const QString& table) {
    static QHash<QString, QString> dumps;
    if (!dumps.contains(table)) {
        const QStringList columns = node.texts(R"(
            SELECT iif(k."table" IS NULL, 'f.' || c.name,
                       format('(SELECT uuid FROM %s WHERE id = f.%s)', k."table", c.name))
            FROM pragma_table_info(?) c LEFT JOIN pragma_foreign_key_list(?) k ON k."from" = c.name
            WHERE c.name NOT IN ('id', 'seq', 'feed_seq', 'scope') AND c.name NOT LIKE '%stamp')",
                                               {table, table});
        dumps[table] = QString("SELECT format('%1', %2) FROM %3 f")
                           .arg(QString("%s|").repeated(columns.size()), columns.join(", "), table);
    }
    return dumps[table];
}

/// The condition for the rows that lie in a member's scopes.
QString inScopesOf(qint64 member, const QString& table) {
    const auto among = [&](const QString& column, const QString& target) {
        return QString("(%1 IS NULL OR %1 IN (SELECT id FROM %2 WHERE %3))")
            .arg(column, target, inScopesOf(member, target));
    };
    const QString own = QString("member = %1 AND NOT deleted").arg(member);
    if (table == "channels") {
        return "(NOT private OR id IN (SELECT target FROM channel_memberships WHERE " + own + "))";
    }
    if (table == "conversations") {
        return "id IN (SELECT target FROM conversation_memberships WHERE " + own + ')';
    }
    if (table == "messages") {
        return QString(
                   "iif(conversation IS NULL, %1 IN (author, receiver), position >= "
                   "ifnull((SELECT position FROM conversation_memberships WHERE target = conversation AND %2), 1e30))")
            .arg(member)
            .arg(own);
    }
    if (table == "scheduled_posts") {
        return QString("author = %1").arg(member);
    }
    if (table == "inbox_items") {
        return among("post", "posts") + " AND " + among("message", "messages");
    }
    static const QList<std::tuple<QStringList, QString, QString>> references{
        {{"message_reactions"}, "target", "messages"},
        {{"posts", "former_names", "channel_marks", "publications", "feeds"}, "channel", "channels"},
        {{"feed_addresses"}, "feed", "feeds"},
        {{"channel_follows", "channel_watches", "channel_memberships"}, "target", "channels"},
        {{"conversation_memberships"}, "target", "conversations"},
        {{"replies", "post_views", "read_marks", "polls", "events", "accepted_answers"}, "post", "posts"},
        {{"reposts", "post_likes", "post_reactions", "post_follows", "bookmarks", "reminders", "post_mutes",
          "poll_votes", "anonymous_votes", "rsvps"},
         "target",
         "posts"},
        {{"reply_likes", "reply_reactions"}, "target", "replies"}};
    for (const auto& [tables, column, target] : references) {
        if (tables.contains(table)) {
            return among(column, target);
        }
    }
    return "TRUE";
}

QString whereVisible(const QString& table, qint64 member) {
    return " WHERE " + inScopesOf(member, table) +
           (ownTables.contains(table) ? QString(" AND member = %1").arg(member) : QString());
}

QString firstDifference(QStringList expected, QStringList actual) {
    expected.sort();
    actual.sort();
    const auto [one, other] = std::ranges::mismatch(expected, actual);
    if (one == expected.end() && other == actual.end()) {
        return {};
    }
    return QString("%1 rows for %2; %3 for %4")
        .arg(actual.size())
        .arg(expected.size())
        .arg(other == actual.end() ? "nothing" : other->left(300),
             one == expected.end() ? "nothing" : one->left(300));
}

/// Numbered, so that their order counts. Cursors belong to one copy, and are left out.
QStringList linesOf(QJsonObject answer) {
    answer.remove("next");
    QStringList lines;
    for (const QByteArray& line : QJsonDocument(answer).toJson().split('\n')) {
        lines << QString("%1: %2").arg(lines.size(), 5).arg(QString::fromUtf8(line.trimmed()));
    }
    return lines;
}

} // namespace

QString privateText(const QString& from, const QString& to, const QString& text) {
    return QString("%1%2 %3: %4").arg(privateMark.toByteArray(), from, to, text);
}

void Eavesdropper::learnSecrets(Host& host, const QString& token) {
    m_secrets << token.toUtf8();
    for (const QString& secret :
         host.texts("SELECT token_hash FROM devices UNION ALL SELECT token FROM push_tokens")) {
        m_secrets << secret.toUtf8();
    }
}

void Eavesdropper::hear(Line& line, Way way, const QByteArray& frame) {
    const QJsonObject json = QJsonDocument::fromJson(frame).object();
    ++heard[json["type"].toString()];
    if (way == Way::Up) {
        return;
    }
    for (const QByteArray& secret : std::as_const(m_secrets)) {
        if (frame.contains(secret)) {
            leaks << QString("%1 was sent the secret %2").arg(line.handle, secret);
        }
    }
    lookForPrivateText(line.handle, frame);
    heard["forget"] += int(json["forget"].toArray().size());
    for (const auto& entry : json["facts"].toArray()) {
        const QJsonObject fact = entry.toObject();
        if (json["type"] == "signed_in" && fact["handle"] == line.handle) {
            line.memberId = fact["uuid"].toString();
        }
        checkAdmission(line, fact);
    }
}

void Eavesdropper::checkScopes(Host& host) {
    const auto sent = std::exchange(m_named, {});
    for (const auto& [memberId, named] : sent.asKeyValueRange()) {
        const qint64 member = host.number("SELECT id FROM members WHERE uuid = ?", {memberId});
        for (const QString table : {"channels", "posts", "replies", "conversations", "messages"}) {
            for (const QString& id :
                 host.texts("SELECT uuid FROM " + table + " WHERE NOT " + inScopesOf(member, table))) {
                if (named.contains(id)) {
                    leaks << QString("%1 was sent something of %2 in %3, outside their scopes")
                                 .arg(memberId, id, table);
                }
            }
        }
    }
}

void Eavesdropper::hearFile(const QString& handle, const QByteArray& bytes) {
    ++heard[bytes.isEmpty() ? "piece taken" : "piece given"];
    lookForPrivateText(handle, bytes);
}

void Eavesdropper::lookForPrivateText(const QString& handle, const QByteArray& bytes) {
    for (qsizetype at = bytes.indexOf(privateMark); at >= 0; at = bytes.indexOf(privateMark, at + 1)) {
        const QByteArray parties = bytes.mid(at, bytes.indexOf(':', at) - at);
        if (!parties.split(' ').contains(handle.toUtf8())) {
            leaks << QString("%1 was sent the text “%2”").arg(handle, parties);
        }
    }
}

void Eavesdropper::checkAdmission(const Line& line, const QJsonObject& fact) {
    const QString kind = fact["fact"].toString();
    ++heard[kind];
    const auto isOwn = [&](const char* field) { return fact[QLatin1String(field)] == line.memberId; };
    const bool isAllowed =
        sharedFacts.contains(kind) || (ownFacts.contains(kind) && isOwn("member")) ||
        (kind == "message" && (isOwn("author") || isOwn("receiver") || fact.contains("conversation"))) ||
        (kind == "scheduled_post" && isOwn("author")) ||
        (kind == "message_reaction" && (isOwn("member") || isOwn("other") || !fact.contains("other")));
    for (const char* field : {"uuid", "channel", "post", "reply", "target", "message", "conversation"}) {
        m_named[line.memberId] << fact[QLatin1String(field)].toString();
    }
    if (!isAllowed || (fact["deleted"].toBool() && (fact.contains("body") || fact.contains("title")))) {
        leaks << QString("%1 was sent %2").arg(line.handle, QJsonDocument(fact).toJson().left(400));
    }
    if (kind == "outcome" && fact.contains("error")) {
        refusedCommands << fact["command"].toString();
    }
}

QStringList differences(Host& host, Device& device) {
    QStringList found;
    const qint64 member = host.number("SELECT id FROM members WHERE handle = ?", {device.handle});
    for (const QString& table : sharedTables + ownTables + QStringList{"messages", "scheduled_posts"}) {
        const QString dump = dumpOf(host, table);
        const QString difference =
            firstDifference(host.texts(dump + whereVisible(table, member)), device.texts(dump));
        if (!difference.isEmpty()) {
            found << QString("%1's %2: %3").arg(device.handle, table, difference);
        }
    }
    for (const char* request :
         {"timeline.list", "timeline.counts", "inbox.counts", "channel.list", "conversation.list"}) {
        const QString difference =
            firstDifference(linesOf(host.must(device.handle, request)), linesOf(device.act(request)));
        if (!difference.isEmpty()) {
            found << QString("%1's %2: %3").arg(device.handle, request, difference);
        }
    }
    if (device.number("SELECT count(*) FROM undo_log") + device.state().pending > 0) {
        found << device.handle + " still has something pending";
    }
    return found;
}

QStringList ailmentsOf(Node& node, const QString& handle) {
    QStringList found;
    if (const int drift = node.drift(); drift != 0) {
        found << QString("%1 has a drift of %2").arg(handle.isEmpty() ? "The server" : handle).arg(drift);
    }
    if (handle.isEmpty()) {
        return found + node.texts(R"(
            WITH cast_votes AS (SELECT target, choices FROM poll_votes WHERE NOT deleted
                                UNION ALL SELECT target, choices FROM anonymous_votes WHERE NOT deleted)
            SELECT 'A poll has the wrong tally: ' || votes FROM polls p WHERE NOT deleted
            AND (voters <> (SELECT count(*) FROM cast_votes WHERE target = p.post)
                 OR EXISTS (SELECT 1 FROM json_each(nullif(p.votes, '')) o WHERE o.value <>
                     (SELECT count(*) FROM cast_votes v, json_each(nullif(v.choices, '')) c WHERE target = p.post AND c.value = o.key))))");
    }
    const auto read = [&](const QString& request, const QJsonObject& fields) {
        const QJsonObject answer = node.send(handle, request, fields);
        if (!answer["ok"].toBool()) {
            found << QString("%1's %2: %3").arg(handle, request, answer["message"].toString());
        }
        return answer["items"].toArray();
    };
    for (const auto& entry : read("timeline.list", {{"limit", 10}})) {
        read("post.get", {{"post", entry.toObject().value("post")}});
    }
    for (const char* request : {"inbox.list", "post.list", "member.list", "channel.list", "outbox.list",
                                "conversation.list", "bookmark.list"}) {
        read(request, {{"limit", 3}});
    }
    return found;
}

} // namespace belfry::test
