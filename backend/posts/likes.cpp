#include "backend/posts/likes.h"

#include "backend/facts/relation.h"
#include "backend/inbox/notify.h"
#include "backend/members/permissions.h"
#include "backend/posts/facts.h"
#include "backend/timeline/receive_queue.h"

namespace belfry {

namespace {

Listing membersWith(const FactKind& relation, RowId target) {
    return {.key = "m.handle",
            .from = QString("%1 f JOIN members m ON m.id = f.member").arg(relation.table),
            .condition = "f.target = ? AND f.deleted = 0",
            .values = {target},
            .rank = "f.position",
            .row = "m.position"};
}

} // namespace

CommandResult SetLike::apply(Transaction& tx, const Actor& me) const {
    const Writing liked = std::visit([&](const auto& id) { return findWithText(tx.db, me, id); }, target);
    const Relation relation{liked.reply ? kinds::replyLike : kinds::postLike, me.id(),
                            liked.reply.value_or(liked.post)};
    const auto event = inbox::Notification::about(liked, InboxType::Like, me.id());
    if (on && activate(tx, relation, tx.nextMoment())) {
        inbox::notify(tx, liked.author, event);
    } else if (!on && deactivate(tx, relation)) {
        inbox::withdraw(tx, liked.author, event);
    }
    return {};
}

CommandResult SetRepost::apply(Transaction& tx, const Actor& me) const {
    const Writing original = findWithText(tx.db, me, post);
    if (on && original.scope != 0) {
        throw Failure(Error::Forbidden,
                      Reason::coded("private_repost", "A post in a private channel cannot be reposted."));
    }
    const Relation relation{kinds::repost, me.id(), original.post};
    const auto event = inbox::Notification::about(original, InboxType::Repost, me.id());
    const Moment moment = tx.nextMoment();
    if (on && activate(tx, relation, moment)) {
        refuseFor(whyNotRespond(tx.db, me.id(), original.author));
        inbox::notify(tx, original.author, event);
        timeline::push(tx, {moment.position, original.post, original.author, me.id()});
    } else if (!on && deactivate(tx, relation)) {
        inbox::withdraw(tx, original.author, event);
        timeline::retract(tx, original.post, me.id());
    }
    return {};
}

Page ListLikes::run(Reader& reader) const {
    const Writing liked = std::visit([&](const auto& id) { return find(reader.db, reader.me, id); }, target);
    return membersWith(liked.reply ? kinds::replyLike : kinds::postLike, liked.reply.value_or(liked.post))
        .fetch(reader.db, paging);
}

Page ListReposts::run(Reader& reader) const {
    return membersWith(kinds::repost, find(reader.db, reader.me, post).post).fetch(reader.db, paging);
}

} // namespace belfry
