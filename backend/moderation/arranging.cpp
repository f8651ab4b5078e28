#include "backend/moderation/arranging.h"
#include "backend/channels/privacy.h"
#include "backend/members/members.h"
#include "backend/posts/deletion.h"
#include "backend/posts/placement.h"

#include "backend/channels/channels.h"
#include "backend/members/permissions.h"
#include "backend/members/staff.h"
#include "backend/members/text_limits.h"

namespace belfry {
namespace {

/// Changes to one row, and their words for the audit log.
struct AuditedUpdate {
    void setFlag(const QString& column, std::optional<bool> on) {
        if (on && tx.update(table, column + " = ?", "id = ? AND " + column + " <> ?", {*on, row, *on}) > 0) {
            changes << column + (*on ? " on" : " off");
        }
    }

    void logAs(const Actor& me, const QString& action, const QString& subject, RowId scope) const {
        if (!changes.isEmpty()) {
            staff::logAction(tx, me, {action, subject, changes.join(", "), scope});
        }
    }

    Transaction& tx;
    QString table;
    RowId row = 0;
    QStringList changes;
};

/// Returns whether the name is a new one.
bool renameChannel(Transaction& tx, const Actor& me, RowId channel, const QString& name) {
    const QString former = nameOfChannel(tx.db, channel);
    if (name == former) {
        return false;
    }
    requireDistinctChannelName(tx.db, me, name, channel);
    keepFormerName(tx, channel);
    tx.update("channels", "name = ?, folded_name = ?", "id = ?", {name, folded(name), channel});
    return true;
}

/// The admin may also name a private channel that they are not in. Their replica does not hold it, and gives
/// nothing.
std::optional<RowId> findAsAdmin(Transaction& tx, const Actor& me, const ChannelName& channel) {
    if (roleOf(tx.db, me.id()) == Role::Admin && !lookUp(tx.db, me, channel)) {
        const auto hidden = tx.db.value<RowId>("SELECT id FROM channels WHERE id = ? AND deleted = 0",
                                               {channelNamed(tx.db, channel.value)});
        if (hidden || tx.isReplica()) {
            return hidden;
        }
    }
    return find(tx.db, me, channel);
}

std::vector<RowId> membersToKeep(Database& db, RowId channel, const std::optional<QStringList>& handles) {
    if (!handles) {
        return db.column<RowId>("SELECT m.id FROM channel_follows f JOIN members m ON m.id = f.member "
                                "WHERE f.target = ? AND f.deleted = 0 AND m.removed = 0 ORDER BY f.position",
                                {channel});
    }
    std::vector<RowId> members;
    std::ranges::transform(*handles, std::back_inserter(members),
                           [&](const QString& handle) { return find(db, Handle{handle}); });
    std::erase_if(members, [&](RowId member) {
        return db.exists("SELECT 1 FROM members WHERE id = ? AND departed + removed > 0", {member});
    });
    return members;
}

void moveOrDeletePosts(Transaction& tx, const Actor& me, RowId channel, const DeleteChannel& command) {
    const Selection posts{"channel = ? AND deleted = 0", {channel}};
    const auto ids = tx.db.column<RowId>("SELECT id FROM posts WHERE " + posts.condition, posts.values);
    if (command.deletesPosts && command.moveTo) {
        throw Failure(Error::Invalid, "Give “move_to” or “delete_posts”, not both.");
    }
    if (command.deletesPosts) {
        deleteThreads(tx, posts, DeletedBy::Staff);
    } else if (command.moveTo) {
        const RowId to = find(tx.db, me, ChannelName{*command.moveTo});
        if (to == channel) {
            throw Failure(Error::Invalid,
                          Reason::coded("move_to_same_channel", "Name another channel for its posts."));
        }
        refuseFor(whyNotPost(tx.db, me.id(), to));
        std::ranges::for_each(ids, [&](RowId post) { moveThread(tx, post, to); });
    } else if (!ids.empty()) {
        throw Failure(
            Error::Invalid,
            Reason::coded("channel_not_empty",
                          "This channel holds posts: %1. Say where they move to, or that they are deleted.")
                .arg(ids.size()));
    }
}

} // namespace

CommandResult EditChannel::apply(Transaction& tx, const Actor& me) const {
    const bool onlyArchives = !newName && !description && !staffOnly && !forNewcomers && !isPrivate;
    const std::optional<RowId> row = onlyArchives ? findAsAdmin(tx, me, channel) : find(tx.db, me, channel);
    if (!row) {
        return {};
    }
    AuditedUpdate update{tx, "channels", *row};
    const bool wasPrivate = scopeOfChannel(tx.db, *row) != 0;
    if (wasPrivate && isPrivate == false) {
        throw Failure(Error::Invalid,
                      Reason::coded("private_for_good",
                                    "A private channel stays private. Move its threads out instead."));
    }
    if (isPrivate.value_or(wasPrivate) && forNewcomers.value_or(false)) {
        throw Failure(Error::Invalid, Reason::coded("private_not_for_newcomers",
                                                    "New members cannot follow a private channel."));
    }
    if (members && (wasPrivate || isPrivate != true)) {
        throw Failure(Error::Invalid,
                      Reason::coded("members_need_private",
                                    "Members are named only when a public channel is made private."));
    }
    if (!wasPrivate && isPrivate == true) {
        makePrivate(tx, *row, me.id(), membersToKeep(tx.db, *row, members));
        update.changes << "private on";
    }
    if (newName && renameChannel(tx, me, update.row, *newName)) {
        update.changes << "name #" + *newName;
    }
    if (description) {
        const QString line = checkedLine(*description, limits::description);
        if (tx.update("channels", "description = ?", "id = ? AND description <> ?",
                      {line, update.row, line}) > 0) {
            update.changes << "description";
        }
    }
    update.setFlag("archived", archived);
    update.setFlag("staff_only", staffOnly);
    update.setFlag("for_newcomers", forNewcomers);
    update.logAs(me, name, channel.value, scopeOfChannel(tx.db, *row));
    return {};
}

CommandResult ArrangePost::apply(Transaction& tx, const Actor& me) const {
    AuditedUpdate update{tx, "posts", find(tx.db, me, post).post};
    update.setFlag("pinned", pinned);
    update.setFlag("locked", locked);
    if (channel) {
        const RowId from = tx.db.number("SELECT channel FROM posts WHERE id = ?", {update.row});
        if (const RowId to = channel->isEmpty() ? 0 : find(tx.db, me, ChannelName{*channel}); to != from) {
            refuseFor(whyNotPost(tx.db, me.id(), to));
            moveThread(tx, update.row, to);
            // Nothing else would tell a window that shows the channel which it left.
            tx.update("channels", "description = description", "id = ?", {from});
            update.changes << (to == 0 ? "channel none" : "channel #" + nameOfChannel(tx.db, to));
        }
    }
    update.logAs(me, name, canonicalId(post.value),
                 tx.db.number("SELECT scope FROM posts WHERE id = ?", {update.row}));
    return {};
}

void ArrangePost::prepareForOutbox(Transaction& tx, const Actor& me) {
    if (channel) {
        channel = lastingNameOf(tx.db, me, *channel);
    }
}

void DeleteChannel::prepareForOutbox(Transaction& tx, const Actor& me) {
    if (moveTo) {
        moveTo = lastingNameOf(tx.db, me, *moveTo);
    }
}

CommandResult DeleteChannel::apply(Transaction& tx, const Actor& me) const {
    // Moving posts that the admin cannot read would show them.
    const std::optional<RowId> row = moveTo ? find(tx.db, me, channel) : findAsAdmin(tx, me, channel);
    if (!row) {
        return {};
    }
    moveOrDeletePosts(tx, me, *row, *this);
    // Its members stay, so that each of their copies holds the deletion for a restore.
    tx.update("channels", "deleted = 1, description = ''", "id = ?", {row});
    shutOutsidersOut(tx, *row);
    staff::logAction(
        tx, me, {name, channel.value, deletesPosts ? "with its posts" : "", scopeOfChannel(tx.db, *row)});
    return {};
}

std::vector<ChannelSize> ListPrivateChannels::apply(Transaction& tx, const Actor& me) {
    requirePermission(tx.db, me, Permission::Admin);
    return tx.db.all<ChannelSize>(
        "SELECT name, members, posts, archived FROM channels WHERE private = 1 AND deleted = 0 ORDER BY folded_name",
        {}, [](Row& row, ChannelSize& it) { row.into(it.name, it.members, it.posts, it.archived); });
}

} // namespace belfry
