#include "backend/import/directory.h"

#include "backend/channels/channels.h"
#include "backend/channels/facts.h"
#include "backend/channels/privacy.h"
#include "backend/channels/publishing.h"
#include "backend/facts/relation.h"
#include "backend/import/mentions.h"
#include "backend/members/facts.h"
#include "backend/members/members.h"
#include "backend/members/text_limits.h"
#include "backend/messages/conversations.h"
#include "backend/messages/facts.h"
#include "backend/text/names.h"

namespace belfry::importer {

RowId Directory::member(Transaction& tx, const QString& key) {
    if (const RowId* known = m_members.object(key)) {
        return *known;
    }
    const auto stored = tx.db.value<RowId>("SELECT id FROM members WHERE uuid = ?", {idFor(key)});
    const RowId row = stored ? *stored : addMember(tx, key);
    m_members.insert(key, new RowId(row));
    return row;
}

RowId Directory::addMember(Transaction& tx, const QString& key) {
    const Author author = m_staging.author(key).value_or(Author{.isInactive = true});
    const QString handle = handleFrom(author.handle).isEmpty() ? author.name : author.handle;
    const RowId row = insertMember(
        tx, {.id = idFor(key),
             .handle = freeHandleLike(tx.db, handle, author.suffix),
             .name = author.name,
             .moment = author.joined == 0 ? tx.nextMoment() : tx.pastMoment(author.joined, m_report.members),
             .isImported = true,
             .source = author.source});
    if (author.isInactive) {
        tx.update("members", "removed = 1", "id = ?", {row});
    }
    ++m_report.members;
    return row;
}

Directory::Target Directory::place(Transaction& tx, const QString& key) {
    if (const Target* known = m_places.object(key)) {
        return *known;
    }
    const Place place =
        found(m_staging.place(key), "The import names a place that it does not describe: " + key);
    Target target{place.kind};
    if (place.kind == Place::Direct) {
        std::ranges::transform(place.members, std::back_inserter(target.members),
                               [&](const QString& one) { return member(tx, one); });
    } else if (place.kind == Place::Group) {
        target.row = groupFor(tx, place);
    } else {
        target.row = channelFor(tx, place);
        target.isDeleted = tx.db.exists("SELECT 1 FROM channels WHERE id = ? AND deleted = 1", {target.row});
        m_channels << target.row;
    }
    if (target.row != 0 && !target.isDeleted) {
        admit(tx, place, target.row);
    }
    m_places.insert(key, new Target(target));
    return target;
}

/// History joins a channel of its name only where the same people can read both.
RowId Directory::channelFor(Transaction& tx, const Place& place) {
    const bool isPrivate = place.kind == Place::Private;
    // One that has turned private since the last import must not go on in the public one.
    const QString id = idFor((isPrivate ? "private " : "") + place.key);
    if (const auto known = tx.db.value<RowId>("SELECT id FROM channels WHERE uuid = ?", {id})) {
        return *known;
    }
    const auto namesake = tx.db.value<RowId>(
        "SELECT id FROM channels c WHERE id = ? AND private + deleted = 0 AND NOT " + isPublishedSql("c.id"),
        {channelNamed(tx.db, place.name)});
    const QString description = fittedLine(place.description, limits::description);
    if (namesake && !isPrivate && !m_channels.contains(*namesake)) {
        return *namesake;
    }
    const RowId row = insertChannel(tx, freeChannelNameLike(tx.db, place.name), id);
    tx.update("channels", "private = ?, description = ?, archived = ?, for_newcomers = ?", "id = ?",
              {isPrivate, description, place.isArchived, place.isForNewcomers && !isPrivate, row});
    ++m_report.channels;
    return row;
}

RowId Directory::groupFor(Transaction& tx, const Place& place) {
    const QString id = idFor(place.key);
    const auto known = tx.db.value<RowId>("SELECT id FROM conversations WHERE uuid = ?", {id});
    return known ? *known
                 : tx.insert("conversations", tx.nextMoment(),
                             {{"uuid", id}, {"name", text::visibleName(place.name)}});
}

/// Whoever has left here since an earlier import stays out, and so does whoever has left at the source.
void Directory::admit(Transaction& tx, const Place& place, RowId row) {
    const bool isGroup = place.kind == Place::Group;
    const bool isOpen = !isGroup && scopeOfChannel(tx.db, row) == 0;
    if (!isOpen && place.kind == Place::Public) { // it was made private here
        return;
    }
    const FactKind& kind =
        isGroup ? kinds::conversationMembership : (isOpen ? kinds::channelFollow : kinds::channelMembership);
    // A group's members see its messages from their own position on, so theirs come before any.
    const qint64 since = isGroup ? 0 : tx.pastMoment(place.created, 0).created;
    std::vector<RowId> members;
    std::ranges::transform(place.members, std::back_inserter(members),
                           [&](const QString& one) { return member(tx, one); });
    if (const auto admin = adminOf(tx.db);
        admin && !isOpen && (place.admitsAdmin || (members.empty() && !isGroup))) {
        members.push_back(*admin);
    }
    for (qint64 index = 0; const RowId one : members) {
        const Moment moment{since * 1000 + index++, since};
        if (wasEverActive(tx.db, {kind, one, row}) ||
            tx.db.exists("SELECT 1 FROM members WHERE id = ? AND departed = 1", {one})) {
            continue;
        }
        if (place.kind == Place::Private) {
            addToChannel(tx, row, one, moment);
            tx.update(kind.table, "is_maker = 1",
                      "target = ? AND member = ? AND member IN (SELECT id FROM members WHERE uuid = ?)",
                      {row, one, idFor(place.maker)});
        } else {
            activate(tx, {kind, one, row}, moment);
        }
    }
    if (isOpen || place.members.isEmpty()) {
        return;
    }
    for (const RowId earlier :
         tx.db.column<RowId>(QString("SELECT member FROM %1 WHERE target = ? AND deleted = 0 AND created = ?")
                                 .arg(kind.table),
                             {row, since})) {
        if (std::ranges::find(members, earlier) == members.end()) {
            (isGroup ? removeFromGroup : removeFromChannel)(tx, row, earlier);
        }
    }
}

QString Directory::resolved(Transaction& tx, const QString& body) {
    return withMentionsResolved(body, [&](QChar sign, const QString& name) {
        if (sign == '#') {
            return m_staging.place(name) ? nameOfChannel(tx.db, place(tx, name).row) : name;
        }
        const std::optional<QString> key = m_staging.authorWithAlias(name);
        return key ? handleOf(tx.db, member(tx, *key)) : name;
    });
}

} // namespace belfry::importer
