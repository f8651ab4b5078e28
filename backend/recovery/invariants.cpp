#include "backend/recovery/invariants.h"
#include "backend/channels/facts.h"
#include "backend/channels/privacy.h"
#include "backend/inbox/notify.h"
#include "backend/memberships/memberships.h"
#include "backend/posts/placement.h"

#include "backend/accounts/departure.h"
#include "backend/accounts/devices.h"
#include "backend/facts/cascade.h"
#include "backend/facts/fact_rows.h"
#include "backend/facts/registry.h"
#include "backend/members/facts.h"
#include "backend/polls/tally.h"
#include "backend/posts/deletion.h"
#include "backend/posts/facts.h"
#include "backend/recovery/notifications.h"
#include "backend/timeline/receive_queue.h"

namespace belfry::recovery {
namespace {

/// The ids in `column` of the rows that this transaction has written. It takes the first `seq` as its value.
QString changed(const QString& table, const QString& column) {
    return QString("SELECT %2 FROM %1 WHERE seq > ?").arg(table, column);
}

void revokeStaleCredentials(Transaction& tx, const ReturnedFact& member) {
    const auto raised = [&](const char* column) {
        const size_t index = stampIndex(*member.kind, column);
        const bool isRaised =
            !member.before.stamps.empty() && member.after.stamps[index] > member.before.stamps[index];
        return isRaised ? member.after.stamps[index] : 0;
    };
    if (raised("password_stamp") != 0) {
        tx.db.execute("DELETE FROM passwords WHERE member = ?", {member.row});
    }
    if (const qint64 stamp = raised("devices_stamp"); stamp != 0) { // which of them was revoked is not known
        accounts::revokeDevicesBefore(tx, member.row, stamp);
    }
}

void settleMembers(Transaction& tx) {
    const Values since{tx.firstSeq()};
    const qint64 newest = tx.db.number("SELECT max(role_stamp) FROM members WHERE role = 'admin'");
    tx.update(
        "members", "role = 'moderator', role_stamp = ?",
        "role = 'admin' AND id <> (SELECT min(id) FROM members WHERE role = 'admin' AND role_stamp = ?)",
        {newest, newest});
    tx.update("members", "role = 'member'", "seq > ? AND role <> 'member' AND departed + removed > 0", since);
    tx.update("members", "suspended = 0", "seq > ? AND role = 'admin' AND suspended = 1", since);
    for (
        const auto& [member, position] : tx.db.all<std::pair<RowId, qint64>>(
            "SELECT id, position FROM members WHERE seq > ? AND departed = 0 AND id NOT IN (SELECT member FROM markers)",
            since, [](Row& row, auto& it) { row.into(it.first, it.second); })) {
        tx.insert("markers", {{"member", member}, {"seen", position}, {"stamp", -1}});
    }
}

void settleDepartures(Transaction& tx, const std::vector<ReturnedFact>& returns) {
    QSet<QString> named;
    for (const ReturnedFact& one : returns) {
        for (const char* field : {"uuid", "author", "member", "actor", "target"}) {
            named << one.after.fact[QLatin1String(field)].toString();
        }
    }
    for (const auto& [member, id] :
         tx.db.all<std::pair<RowId, QString>>("SELECT id, uuid FROM members WHERE departed = 1", {},
                                              [](Row& row, auto& it) { row.into(it.first, it.second); })) {
        if (named.contains(id)) {
            accounts::deleteContributionsOf(tx, member);
            eraseFactsOf(tx, member);
        }
    }
}

void settleDeletedPost(Transaction& tx, RowId post) {
    const Selection chosen = Selection::only(post);
    const auto is = [&](const QString& flag) {
        return tx.db.exists("SELECT 1 FROM posts WHERE id = ? AND " + flag + " = 1", {post});
    };
    if (is("deleted_by_author")) {
        deleteFacts(tx, kinds::reply,
                    {"post = ? AND author = (SELECT author FROM posts WHERE id = ?) "
                     "AND stamp < (SELECT text_stamp FROM posts WHERE id = ?)",
                     Values(3, post)});
        if (const bool stays = isAnsweredByOthers(tx.db, post); stays == is("deleted")) {
            rewriteFact(tx, kinds::post, post, {{"deleted", !stays}, {"emptied", true}});
        }
    }
    if (is("deleted")) {
        deleteChildren(tx, kinds::post, chosen);
    } else {
        emptyPosts(tx, chosen);
    }
}

/// The rows of this kind that this transaction has written, or written a child of.
Selection changedWithChildren(Transaction& tx, const FactKind& kind) {
    QStringList ids{changed(kind.table, "id")};
    for (const ChildKind& child : childKindsOf(kind)) {
        ids << changed(child.kind.table, child.field);
    }
    return {"id IN (" + ids.join(" UNION ") + ')', Values(size_t(ids.size()), tx.firstSeq())};
}

void settleDeletions(Transaction& tx) {
    const Selection posts = changedWithChildren(tx, kinds::post).narrowed("deleted + emptied > 0");
    for (const RowId post :
         tx.db.column<RowId>("SELECT id FROM posts WHERE " + posts.condition, posts.values)) {
        settleDeletedPost(tx, post);
    }
    for (const FactKind& kind : factKinds()) {
        if (kind != kinds::post && !childKindsOf(kind).empty()) {
            deleteChildren(tx, kind, changedWithChildren(tx, kind).narrowed("deleted = 1"));
        }
    }
}

void settleBlocks(Transaction& tx) {
    const auto blocks = [](const QString& blocker, const QString& blocked) {
        return QString(
                   "EXISTS (SELECT 1 FROM blocks b WHERE b.deleted = 0 AND b.member = %1 AND b.target = %2)")
            .arg(blocker, blocked);
    };
    const QString ofBlocker =
        QString("IN (%1 UNION %2)").arg(changed("blocks", "member"), changed("blocks", "target"));
    const auto concerned = [](const QString& members) {
        return "deleted = 0 AND (seq > ? OR " + members + ") AND ";
    };
    const Values since(3, tx.firstSeq());
    if (tx.update("member_follows", "deleted = 1",
                  concerned("member " + ofBlocker) + '(' +
                      blocks("member_follows.member", "member_follows.target") + " OR " +
                      blocks("member_follows.target", "member_follows.member") + ')',
                  since) > 0) {
        timeline::dropAllReceiveQueues(tx);
    }
    tx.update("inbox_items", "deleted = 1",
              concerned(inbox::itemsOf(ofBlocker)) + '(' + blocks("inbox_items.member", "inbox_items.actor") +
                  " AND type <> 'report' OR " + blocks("inbox_items.actor", "inbox_items.member") +
                  " AND type = 'follow')",
              since);
}

void announceMoves(Transaction& tx, const std::vector<ReturnedFact>& returns) {
    for (const ReturnedFact& one : returns) {
        const QJsonObject& before = one.before.fact;
        if (*one.kind == kinds::channel && !before.isEmpty() &&
            before["private"] != one.after.fact["private"]) {
            announcePrivacy(tx, one.row);
        } else if (*one.kind == kinds::post && !before.isEmpty() &&
                   before["channel"] != one.after.fact["channel"]) {
            announceMove(tx, one.row,
                         tx.db.number("SELECT id * private FROM channels WHERE uuid = ?",
                                      {before["channel"].toString()}));
        }
    }
}

/// What a member did in a scope may return after they have lost it.
void settleScopes(Transaction& tx) {
    const auto since = [&](const QString& sql) {
        return Selection{sql, Values(size_t(sql.count('?')), tx.firstSeq())};
    };
    const Selection members = since(changed("channel_memberships", "member") + " UNION " +
                                    changed("conversation_memberships", "member"));
    const Selection removed =
        since("SELECT id FROM members WHERE removed = 1 AND (seq > ? OR id IN (" + members.condition + "))");
    for (const RowId member : tx.db.column<RowId>(removed.condition, removed.values)) {
        endMemberships(tx, member);
    }
    const Selection channels =
        since("SELECT id FROM channels WHERE private + deleted > 0 AND (seq > ? OR id IN (" +
              changed("channel_memberships", "target") + " UNION " + changed("channel_follows", "target") +
              " UNION " + changed("channel_watches", "target") + "))");
    for (const RowId channel : tx.db.column<RowId>(channels.condition, channels.values)) {
        shutOutsidersOut(tx, channel);
    }
    withdrawFromOutsiders(tx, since("(seq > ? OR scope IN (" + changed("channels", "id") + ") OR id IN (" +
                                    changed("reposts", "target") + "))"));
    inbox::withdrawUnreadable(tx,
                              since("(seq > ? OR " + inbox::itemsOf("IN (" + members.condition + ')') + ')'));
}

} // namespace

void restoreInvariants(Transaction& tx, const std::vector<ReturnedFact>& returns) {
    bool hasMembers = false;
    for (const ReturnedFact& one : returns) {
        if (*one.kind == kinds::member) {
            hasMembers = true;
            revokeStaleCredentials(tx, one);
        }
    }
    if (hasMembers) {
        settleMembers(tx);
    }
    settleDepartures(tx, returns);
    settleDeletions(tx);
    polls::recountTallies(tx, {"post IN (" + changed("polls", "post") + " UNION " +
                                   changed("poll_votes", "target") + " UNION " +
                                   changed("anonymous_votes", "target") + ')',
                               Values(3, tx.firstSeq())});
    settleBlocks(tx);
    announceMoves(tx, returns);
    settleScopes(tx);
    for (const ReturnedFact& one : returns) {
        notifyAgain(tx, one);
    }
}

} // namespace belfry::recovery
