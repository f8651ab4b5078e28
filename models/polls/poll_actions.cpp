#include "models/polls/poll_actions.h"

#include "backend/polls/polls.h"

namespace belfry {

void PollActions::toggle(Session* session, const QString& post, int option) {
    // The present vote is read in the same transaction, so two quick clicks both count.
    const auto work = [=, as = session->client().handle](Transaction& tx) {
        const Actor me(tx.db, as);
        const Poll poll = Poll::of(tx.db, find(tx.db, me, PostId{post}).post, me.id()).value_or(Poll());
        QList<int> choices = poll.myChoices;
        if (!choices.removeOne(option)) {
            choices = poll.multiple ? choices + QList{option} : QList{option};
        }
        return execute(tx, as, Vote{{post}, choices});
    };
    session->client().backend.write(session, work, [session](const Result<CommandResult>& result) {
        if (!result) {
            session->actions()->showError(result.failure().message());
        }
    });
}

void PollActions::close(Session* session, const QString& post) {
    session->actions()->perform(ClosePoll{{post}}, tr("Poll closed"));
}

} // namespace belfry
