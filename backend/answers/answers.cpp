#include "backend/answers/answers.h"

#include "backend/inbox/notify.h"
#include "backend/members/permissions.h"
#include "backend/members/staff.h"

namespace belfry {

void acceptAnswer(Transaction& tx, const Writing& reply, const Moment& moment) {
    if (tx.update("accepted_answers", "deleted = 0, reply = ?, position = ?, created = ?", "post = ?",
                  {reply.reply, moment.position, moment.created, reply.post}) == 0) {
        tx.insert("accepted_answers", moment, {{"post", reply.post}, {"reply", reply.reply}});
    }
}

CommandResult SetAnswer::apply(Transaction& tx, const Actor& me) const {
    const Writing answer = find(tx.db, me, reply);
    const bool isAsker = tx.db.number("SELECT author FROM posts WHERE id = ?", {answer.post}) == me.id();
    if (!isAsker && !staff::includes(tx.db, me.id())) {
        throw Failure(
            Error::Forbidden,
            Reason::coded("only_asker_accepts", "Only whoever asked, or a moderator, can mark the answer."));
    }
    if (tx.db.exists("SELECT 1 FROM accepted_answers WHERE post = ? AND reply = ? AND deleted = 0",
                     {answer.post, answer.reply}) == on) {
        return {};
    }
    refuseFor(whyNotReply(tx.db, me.id(), answer.post));
    tx.update("inbox_items", "deleted = 1", "post = ? AND type = 'answer' AND deleted = 0", {answer.post});
    if (on) {
        acceptAnswer(tx, answer, tx.nextMoment());
        inbox::notify(tx, answer.author, inbox::Notification::about(answer, InboxType::Answer, me.id()));
    } else {
        tx.update("accepted_answers", "deleted = 1", "post = ?", {answer.post});
    }
    if (!isAsker) {
        const auto thread = tx.db.value<QString>("SELECT uuid FROM posts WHERE id = ?", {answer.post});
        staff::logAction(tx, me, {name, thread.value_or(""), on ? "on" : "off", answer.scope});
    }
    return {};
}

} // namespace belfry
