#include "backend/members/members.h"

#include "backend/core/failure.h"
#include "backend/facts/registry.h"
#include "backend/facts/relation.h"
#include "backend/files/access.h"
#include "backend/inbox/notify.h"
#include "backend/members/facts.h"
#include "backend/members/text_limits.h"
#include "backend/text/names.h"

#include <QRegularExpression>

namespace belfry {
namespace {

Role roleNamed(const QString& name) {
    return name == nameOf(Role::Admin) ? Role::Admin
                                       : (name == nameOf(Role::Moderator) ? Role::Moderator : Role::Member);
}

void requireValidHandle(const QString& handle) {
    static const QRegularExpression form(
        QRegularExpression::anchoredPattern("[A-Za-z0-9_]+(-[A-Za-z0-9_]+)*"));
    if (handle.size() > longestHandle || !form.match(handle).hasMatch()) {
        throw Failure(Error::Invalid,
                      Reason::coded("handle_form",
                                    "A handle is up to 30 of the letters A to Z, digits and underscores, "
                                    "with single hyphens inside."));
    }
}

/// A public channel's members are its followers.
void narrowToPlace(Reader& reader, const ListMembers& query, Listing& listing) {
    const auto join = [&](const QString& table, RowId target) {
        listing.from += " JOIN " + table + " f ON f.member = m.id";
        listing.narrow("f.target = ? AND f.deleted = 0", {target});
        listing.rank = "f.position";
        listing.order = Order::Ascending;
    };
    if (query.channel) {
        const RowId channel = find(reader.db, reader.me, ChannelName{*query.channel});
        join(scopeOfChannel(reader.db, channel) != 0 ? "channel_memberships" : "channel_follows", channel);
    } else if (const Correspondent other =
                   find(reader.db, reader.me, ConversationId{query.conversation.value_or("")});
               other.group != 0) {
        join("conversation_memberships", other.group);
    } else {
        listing.narrow("m.id IN (?, ?)", {reader.me.id(), other.member});
    }
}

int postsOnDayOf(Database& db, RowId member, const QDateTime& now) {
    const qint64 start = now.date().startOfDay().toMSecsSinceEpoch();
    const qint64 end = now.date().addDays(1).startOfDay().toMSecsSinceEpoch();
    // No position lies before its own date, so the first test narrows the index to about a day.
    return int(db.number("SELECT count(*) FROM posts WHERE author = ? AND deleted = 0 AND scope = 0 "
                         "AND position >= ? AND created >= ? AND created < ?",
                         {member, start * 1000, start, end}));
}

} // namespace

QString nameOf(Role role) {
    switch (role) {
    case Role::Member: return "member";
    case Role::Moderator: return "moderator";
    case Role::Admin: return "admin";
    }
    Q_UNREACHABLE();
}

Role roleOf(Database& db, RowId member) {
    return roleNamed(db.value<QString>("SELECT role FROM members WHERE id = ?", {member}).value_or(""));
}

std::optional<RowId> adminOf(Database& db) {
    return db.value<RowId>("SELECT id FROM members WHERE role = 'admin' LIMIT 1");
}

bool isRemoved(Database& db, RowId member) {
    return db.exists("SELECT 1 FROM members WHERE id = ? AND removed = 1", {member});
}

QString handleFrom(const QString& name) {
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression gaps("[^a-z0-9_]+");
    const QString plain = name.normalized(QString::NormalizationForm_KD).remove(accents).toLower();
    const QString handle = plain.split(gaps, Qt::SkipEmptyParts).join('-').left(longestHandle);
    return handle.endsWith('-') ? handle.chopped(1) : handle;
}

bool isHandleTaken(Database& db, const QString& handle) {
    return db.exists("SELECT 1 FROM members WHERE folded_handle = ?", {folded(handle)});
}

QString freeHandleLike(Database& db, const QString& name, const QString& suffix) {
    const QString wanted = handleFrom(name);
    QString handle = wanted;
    for (int attempt = 1; handle.isEmpty() || handle == inbox::everyoneHandle || isHandleTaken(db, handle);
         ++attempt) {
        const QString tail = suffix.isEmpty()
                                 ? QString("-%1").arg(attempt + 1)
                                 : '-' + suffix + (attempt > 1 ? '-' + QString::number(attempt) : "");
        handle = handleFrom((wanted.isEmpty() ? "user" : wanted).left(longestHandle - tail.size()) + tail);
    }
    return handle;
}

void requireFreeHandle(Database& db, const QString& handle) {
    requireValidHandle(handle);
    if (isHandleTaken(db, handle)) {
        throw Failure(Error::Conflict,
                      Reason::coded("handle_taken", "The handle “%1” is taken.").arg(handle));
    }
}

void requireChoosableHandle(Database& db, const QString& handle) {
    requireFreeHandle(db, handle);
    if (folded(handle) == inbox::everyoneHandle) {
        throw Failure(Error::Conflict,
                      Reason::coded("handle_taken", "The handle “%1” is taken.").arg(handle));
    }
}

RowId insertMember(Transaction& tx, const NewMember& member) {
    requireFreeHandle(tx.db, member.handle);
    // An import cannot ask for another name.
    const QString name = member.isImported ? text::visibleName(checkedLine(member.name, limits::name))
                                           : checkedName(member.name, limits::name);
    const RowId id = tx.insert("members", member.moment,
                               {{"uuid", member.id},
                                {"handle", member.handle},
                                {"folded_handle", folded(member.handle)},
                                {"name", name.isEmpty() ? member.handle : name},
                                {"role", nameOf(member.role)},
                                {"imported", member.isImported},
                                {"source", member.source}});
    if (!member.isImported) {
        for (const RowId channel : tx.db.column<RowId>(
                 "SELECT id FROM channels WHERE for_newcomers = 1 AND archived + private + deleted = 0")) {
            setRelation(tx, {kinds::channelFollow, id, channel}, true);
        }
    }
    if (member.role ==
        Role::Admin) { // the first, who finds the private channels of an import that named nobody
        for (const RowId channel :
             tx.db.column<RowId>("SELECT id FROM channels WHERE private = 1 AND members + deleted = 0")) {
            setRelation(tx, {*findKind("channel_membership"), id, channel}, true);
            setRelation(tx, {kinds::channelFollow, id, channel}, true);
        }
    }
    tx.insert("markers", {{"member", id}, {"seen", tx.nextMoment().position}});
    return id;
}

CommandResult CreateMember::apply(Transaction& tx, const Actor& /*me*/) const {
    tx.requireNotReplica(Reason::coded("adding_member", "Adding a member"));
    requireChoosableHandle(tx.db, handle);
    // Imported members are not here to run the place, so the first member may come after them.
    const bool isFirst = !adminOf(tx.db);
    insertMember(tx, {.id = newId(),
                      .handle = handle,
                      .name = displayName,
                      .role = isFirst ? Role::Admin : Role::Member,
                      .moment = tx.nextMoment()});
    return {};
}

CommandResult EditProfile::apply(Transaction& tx, const Actor& me) const {
    const RowId member = me.id();
    if (displayName) {
        const QString line = checkedNotBlank(checkedName(*displayName, limits::name), limits::name);
        tx.update("members", "name = ?", "id = ?", {line, member});
    }
    if (bio) {
        tx.update("members", "bio = ?", "id = ?", {checked(*bio, limits::bio), member});
    }
    if (avatar) {
        tx.update("members", "avatar = ?", "id = ?", {files::checkedAvatar(tx, member, *avatar), member});
    }
    return {};
}

QHash<QString, QString> avatarsOf(Database& db) {
    QHash<QString, QString> avatars;
    db.each("SELECT handle, avatar FROM members WHERE avatar <> ''", {}, [&](Row& row) {
        QString handle;
        row.into(handle);
        row.into(avatars[handle]);
    });
    return avatars;
}

Member GetMember::run(Reader& reader) const {
    const RowId id = find(reader.db, member);
    const RowId me = reader.me.idOrZero();
    Member result;
    QString role;
    reader.db.each(
        "SELECT handle, name, bio, role, created, source, posts, replies, likes, following, followers, avatar, "
        "suspended, departed, removed, imported FROM members WHERE id = ?",
        {id}, [&](Row& row) {
            row.into(result.handle, result.name, result.bio, role, result.created, result.source);
            row.into(result.posts, result.replies, result.likes, result.following, result.followers,
                     result.avatar, result.suspended, result.departed, result.removed, result.isImported);
        });
    result.role = roleNamed(role);
    result.postsToday = postsOnDayOf(reader.db, id, reader.now);
    result.followedByMe = isActive(reader.db, {kinds::memberFollow, me, id});
    result.followsMe = isActive(reader.db, {kinds::memberFollow, id, me});
    result.blockedByMe = isActive(reader.db, {kinds::block, me, id});
    return result;
}

Byline Byline::of(Reader& reader, const Handle& member) {
    const RowId id = find(reader.db, member);
    Byline byline{.blockedByMe = isActive(reader.db, {kinds::block, reader.me.idOrZero(), id})};
    QString role;
    reader.db.each("SELECT handle, name, avatar, role FROM members WHERE id = ?", {id}, [&](Row& row) {
        row.into(byline.person.handle, byline.person.name, byline.avatar, role);
    });
    byline.role = roleNamed(role);
    return byline;
}

Page ListMembers::run(Reader& reader) const {
    Listing listing{.key = "m.handle",
                    .from = "members m",
                    .condition = "m.deleted = 0 AND m.departed = 0",
                    .row = "m.position"};
    if (followersOf && followedBy) {
        throw Failure(Error::Invalid,
                      Reason::coded("one_follow_filter", "Give “followers_of” or “followed_by”, not both."));
    }
    if (int{followersOf || followedBy} + int{channel.has_value()} + int{conversation.has_value()} > 1) {
        throw Failure(Error::Invalid,
                      "Give only one of “followers_of”, “followed_by”, “channel” and “conversation”.");
    }
    if (const auto& other = followersOf ? followersOf : followedBy) {
        listing.from += followersOf ? " JOIN member_follows f ON f.member = m.id AND f.target = ?"
                                    : " JOIN member_follows f ON f.target = m.id AND f.member = ?";
        listing.narrow("f.deleted = 0", {find(reader.db, Handle{*other})});
        listing.rank = "f.position";
    } else if (channel || conversation) {
        narrowToPlace(reader, *this, listing);
    } else if (localOnly) {
        listing.rank = "m.position";
        listing.order = Order::Ascending;
    } else {
        listing.rank = "m.posts + m.replies";
    }
    if (!followersOf && !followedBy) { // a removed member's follows stand, and are counted
        listing.narrow("m.removed = 0");
    }
    if (localOnly) {
        listing.narrow("m.imported = 0 AND (m.role = 'admin' OR m.id NOT IN (SELECT member FROM passwords))");
    }
    if (!match.isEmpty()) {
        static const QRegularExpression wildcards("([!%_])");
        const QString pattern = '%' + checked(match, limits::name).replace(wildcards, "!\\1") + '%';
        listing.narrow("lower(m.handle || ' ' || m.name) LIKE lower(?) ESCAPE '!'", {pattern});
    }
    return listing.fetch(reader.db, paging);
}

} // namespace belfry
