#include "backend/messages/conversations.h"

#include "backend/facts/relation.h"
#include "backend/inbox/inbox.h"
#include "backend/inbox/notify.h"
#include "backend/members/permissions.h"
#include "backend/members/text_limits.h"
#include "backend/messages/facts.h"

namespace belfry {

namespace {

/// Those with a message above some position. The plus keeps SQLite on the index of positions.
const QString ownPairs = R"(
    SELECT o.handle AS key, o.uuid AS subject, o.position AS tie, pairs.position
    FROM (SELECT other, max(newest) AS position FROM (
              SELECT +receiver AS other, max(position) AS newest FROM messages WHERE author = ? AND deleted = 0 AND position > ? GROUP BY +receiver
              UNION ALL SELECT +author, max(position) FROM messages WHERE receiver = ? AND deleted = 0 AND position > ? GROUP BY +author
          ) AS both_ways GROUP BY other) AS pairs
    JOIN members o ON o.id = pairs.other WHERE o.deleted = 0)";

const QString ownGroups = R"(
    SELECT c.uuid, c.uuid, c.position,
           coalesce((SELECT position FROM messages WHERE conversation = c.id AND deleted = 0
                     AND position >= held.position ORDER BY position DESC LIMIT 1), held.position)
    FROM conversation_memberships held JOIN conversations c ON c.id = held.target
    WHERE held.member = ? AND held.deleted = 0)";

QString subjectOf(Database& db, const Correspondent& conversation) {
    return db
        .value<QString>(
            "SELECT uuid FROM conversations WHERE id = ? UNION ALL SELECT uuid FROM members WHERE id = ?",
            {conversation.group, conversation.member})
        .value_or("");
}

void readPerson(Row& row, Person& person) {
    row.into(person.handle, person.name);
}

// These two fill in who is in it and the reader's settings, and return the row of its last message.

RowId readPair(Database& db, RowId me, RowId other, Conversation& it) {
    static const QString sql = R"(
        SELECT m.uuid, o.uuid, o.handle, o.name, s.muted, s.archived,
            (SELECT id FROM (SELECT id, position FROM messages WHERE author = m.id AND receiver = o.id AND deleted = 0
                UNION ALL SELECT id, position FROM messages WHERE author = o.id AND receiver = m.id AND deleted = 0
                ORDER BY position DESC, id DESC LIMIT 1) AS newest)
        FROM members m JOIN members o ON o.id = ?
        LEFT JOIN conversation_settings s ON s.member = m.id AND s.subject = o.uuid WHERE m.id = ?)";
    RowId last = 0;
    db.each(sql, {other, me}, [&](Row& row) {
        QString ownUuid;
        QString otherUuid;
        row.into(ownUuid, otherUuid, it.member.handle, it.member.name, it.muted, it.archived, last);
        it.id = pairId(ownUuid, otherUuid);
    });
    return last;
}

RowId readGroup(Database& db, RowId me, RowId group, Conversation& it) {
    RowId last = 0;
    db.each(R"(
        SELECT c.uuid, c.name, m.created, s.muted, s.archived,
               (SELECT id FROM messages WHERE conversation = c.id AND deleted = 0 AND position >= m.position ORDER BY position DESC, id DESC LIMIT 1)
        FROM conversations c JOIN conversation_memberships m ON m.target = c.id
        LEFT JOIN conversation_settings s ON s.member = m.member AND s.subject = c.uuid WHERE c.id = ? AND m.member = ?)",
            {group, me}, [&](Row& row) { row.into(it.id, it.name, it.active, it.muted, it.archived, last); });
    it.members = db.all<Person>(
        "SELECT m.handle, m.name FROM conversation_memberships held JOIN members m ON m.id = held.member "
        "WHERE held.target = ? AND held.deleted = 0 ORDER BY held.position",
        {group}, readPerson);
    it.unconfirmed = !whyNotWriteIn(db, me, {.conversation = group}).isEmpty();
    return last;
}

Failure groupIsFull() {
    return {Error::TooLarge,
            Reason::coded("group_full", "A conversation has at most %1 members.").arg(largestGroup)};
}

} // namespace

void addToGroup(Transaction& tx, RowId group, RowId adder, RowId member) {
    if (!setRelation(tx, {kinds::conversationMembership, member, group}, true)) {
        return;
    }
    refuseFor(whyNotAdd(tx.db, adder, member));
    if (tx.db.number("SELECT members FROM conversations WHERE id = ?", {group}) > largestGroup) {
        throw groupIsFull();
    }
    if (otherOfPair(tx.db, member, subjectOf(tx.db, {.group = group}))) {
        throw idTaken();
    }
}

void removeFromGroup(Transaction& tx, RowId group, RowId member) {
    deactivate(tx, {kinds::conversationMembership, member, group});
    inbox::withdrawUnreadable(tx, {"member = ? AND post IS NULL AND type = 'message'", {member}});
}

QStringList typingAudience(Reader& reader, const ConversationId& conversation) {
    const RowId me = reader.me.id();
    refuseFor(whyNotActive(reader.db, me));
    const Conversation it = GetConversation{conversation}.run(reader);
    QStringList handles;
    for (const Person& person : it.isGroup() ? it.members : std::vector{it.member}) {
        if (const auto other = lookUp(reader.db, Handle{person.handle});
            other && other != me && whyNotAdd(reader.db, me, *other).isEmpty()) {
            handles << person.handle;
        }
    }
    return handles;
}

CommandResult CreateConversation::apply(Transaction& tx, const Actor& me) const {
    if (members.size() > largestGroup) {
        throw groupIsFull();
    }
    const QString uuid = claimId(tx.db, id);
    if (tx.db.exists("SELECT 1 FROM conversations WHERE uuid = ?", {uuid})) {
        throw idTaken();
    }
    const RowId group = tx.insert("conversations", tx.nextMoment(),
                                  {{"uuid", uuid}, {"name", checkedName(title, limits::name)}});
    addToGroup(tx, group, me.id(), me.id());
    for (const QString& handle : members) {
        addToGroup(tx, group, me.id(), find(tx.db, Handle{handle}));
    }
    if (tx.db.number("SELECT members FROM conversations WHERE id = ?", {group}) < 2) {
        throw Failure(Error::Invalid, Reason::coded("group_of_one", "Name at least one other member."));
    }
    return {uuid};
}

CommandResult EditConversation::apply(Transaction& tx, const Actor& me) const {
    const Correspondent chosen = find(tx.db, me, conversation);
    if (title && chosen.group == 0) {
        throw Failure(Error::Invalid, Reason::coded("only_groups_named", "Only a group has a name."));
    }
    if (title) {
        requirePermission(tx.db, me, Permission::ActiveMember);
        tx.update("conversations", "name = ?", "id = ?", {checkedName(*title, limits::name), chosen.group});
    }
    const QString subject = subjectOf(tx.db, chosen);
    for (const auto& [column, on] : {std::pair{"muted", muted}, {"archived", archived}}) {
        if (on && tx.update("conversation_settings", QString(column) + " = ?", "member = ? AND subject = ?",
                            {*on, me.id(), subject}) == 0) {
            tx.insert("conversation_settings", {{"member", me.id()}, {"subject", subject}, {column, *on}});
        }
    }
    return {};
}

Conversation GetConversation::run(Reader& reader) const {
    Database& db = reader.db;
    const RowId me = reader.me.id();
    const Correspondent chosen = find(db, reader.me, conversation);
    Conversation it;
    if (const RowId last =
            chosen.group == 0 ? readPair(db, me, chosen.member, it) : readGroup(db, me, chosen.group, it);
        last != 0) {
        it.active = it.last.emplace(messageAt(reader, last)).created;
    }
    static const QString unread =
        "SELECT uuid, position FROM (SELECT message FROM inbox_items WHERE " + QString(itemsOfConversation) +
        " AND member = ? AND deleted = 0 AND is_read = 0) AS items CROSS JOIN messages WHERE id = message";
    qint64 earliest = std::numeric_limits<qint64>::max();
    db.each(unread, {chosen.member, chosen.group, me}, [&](Row& row) {
        QString id;
        qint64 position = 0;
        row.into(id, position);
        ++it.unread;
        if (position < earliest) {
            earliest = position;
            it.firstUnread = id;
        }
    });
    return it;
}

Page ListConversations::run(Reader& reader) const {
    static const QString all = '(' + ownPairs + " UNION ALL " + ownGroups + ") AS talks";
    Listing listing{
        .key = "key",
        .from = all,
        .condition =
            QString(archived ? "" : "NOT ") +
            "EXISTS (SELECT 1 FROM conversation_settings s WHERE s.member = ? AND s.subject = talks.subject AND s.archived = 1)",
        .row = "tie"};
    const RowId me = reader.me.id();
    const auto above = [&](qint64 floor) {
        listing.values = {me, floor, me, floor, me, me};
        return listing.fetch(reader.db, paging);
    };
    // Someone who writes to many has a page of conversations among their newest messages.
    const auto floor = reader.db.value<qint64>(
        "SELECT position FROM messages WHERE receiver = ? AND deleted = 0 ORDER BY position DESC LIMIT 1 OFFSET ?",
        {me, 2 * paging.limit});
    if (floor && !paging.after) {
        if (Page page = above(*floor); page.hasMore && page.entries.back().cursor.rank > *floor) {
            return page;
        }
    }
    return above(std::numeric_limits<qint64>::min());
}

} // namespace belfry
