#include "backend/posts/posts.h"

#include "backend/inbox/notify.h"
#include "backend/members/permissions.h"
#include "backend/members/staff.h"
#include "backend/members/text_limits.h"
#include "backend/posts/deletion.h"
#include "backend/timeline/receive_queue.h"

namespace belfry {

namespace {

/// With a poll or an event, the title is enough.
bool needsNoBody(const CreatePost& post) {
    return (post.poll || post.event) && !post.title.trimmed().isEmpty();
}

void insertPollAndEvent(Transaction& tx, RowId row, const CreatePost& post) {
    if (post.poll) {
        insertPoll(tx, row, *post.poll);
    }
    if (post.event) {
        insertEvent(tx, row, *post.event);
    }
}

} // namespace

RowId insertPost(Transaction& tx, const NewWriting& post, const QString& title, std::optional<RowId> channel,
                 const QString& quotes) {
    std::vector<Column> columns = post.columns(tx);
    const RowId scope = channel ? scopeOfChannel(tx.db, *channel) : 0;
    columns.insert(columns.end(), {{"scope", scope},
                                   {"title", checkedLine(title, limits::title)},
                                   {"channel", channel},
                                   {"quotes", quotes}});
    const Moment moment = vacantForPost(tx, post.moment);
    columns.push_back({"active", moment.position});
    const RowId id = tx.insert("posts", moment, columns);
    if (scope == 0) {
        timeline::push(
            tx,
            {.position = moment.position, .post = id, .author = post.author, .imported = post.isImported});
    }
    return id;
}

void CreatePost::prepareForOutbox(Transaction& tx, const Actor& me) {
    if (channel) {
        channel = lastingNameOf(tx.db, me, *channel);
    }
}

CommandResult CreatePost::apply(Transaction& tx, const Actor& me) const {
    const NewWriting post{.id = claimId(tx.db, id),
                          .author = me.id(),
                          .body = body,
                          .moment = tx.nextMoment(),
                          .files = files,
                          .mayBeBlank = needsNoBody(*this)};
    const auto place = channel ? std::optional(find(tx.db, me, ChannelName{*channel})) : std::nullopt;
    if (place) {
        refuseFor(whyNotPost(tx.db, post.author, *place));
    }
    std::optional<RowId> quotedAuthor;
    if (quotes) {
        const Writing quoted = findWithText(tx.db, me, PostId{*quotes});
        if (quoted.scope != 0 && quoted.scope != place) {
            throw Failure(
                Error::Forbidden,
                Reason::coded("private_quote", "A post in a private channel can be quoted only there."));
        }
        refuseFor(whyNotRespond(tx.db, post.author, quoted.author));
        quotedAuthor = quoted.author;
    }
    const RowId row = insertPost(tx, post, title, place, quotes ? canonicalId(*quotes) : QString());
    insertPollAndEvent(tx, row, *this);
    inbox::notifyOfPost(tx, {.post = row, .author = post.author}, body, quotedAuthor);
    return {post.id};
}

CommandResult BringPost::apply(Transaction& tx, const Actor& me) const {
    const QString id = claimId(tx.db, post.id);
    const NewWriting brought{
        .id = id,
        .author = me.id(),
        .body = post.body,
        .moment = tx.pastMoment(created.toMSecsSinceEpoch(), id.right(4).toInt(nullptr, 16)),
        .edited =
            edited ? std::optional(tx.pastMoment(edited->toMSecsSinceEpoch(), 0).created) : std::nullopt,
        .isImported = true,
        .files = post.files,
        .mayBeBlank = needsNoBody(post)};
    const auto place = post.channel ? lookUp(tx.db, me, ChannelName{*post.channel}) : std::nullopt;
    const RowId row = insertPost(tx, brought, post.title,
                                 place && whyNotPost(tx.db, me.id(), *place).isEmpty() ? place : std::nullopt,
                                 post.quotes ? canonicalId(*post.quotes) : QString());
    insertPollAndEvent(tx, row, post);
    return {id};
}

CommandResult EditPost::apply(Transaction& tx, const Actor& me) const {
    const Writing writing = findWithText(tx.db, me, post);
    const QString replaced = versionOf(tx.db, writing);
    const QString newTitle = checkedLine(title.value_or(""), limits::title);
    const bool mayBeBlank =
        body.trimmed().isEmpty() &&
        tx.db.exists(
            "SELECT 1 FROM posts WHERE id = ? AND polls + events > 0 AND CASE ? WHEN 1 THEN ? ELSE title END <> ''",
            {writing.post, title.has_value(), newTitle});
    editBody(tx, me, writing, body, files, mayBeBlank);
    if (title) {
        tx.update("posts", "title = ?", "id = ?", {newTitle, writing.post});
    }
    base.requireSeen(replaced, versionOf(tx.db, writing));
    return {};
}

CommandResult DeletePost::apply(Transaction& tx, const Actor& me) const {
    const Writing writing = find(tx.db, me, post);
    const Selection chosen = Selection::only(writing.post);
    const bool isAnswered = isAnsweredByOthers(tx.db, writing.post);
    const bool actsAsStaff =
        writing.author != me.id() || (isAnswered && writing.isEmptied && staff::includes(tx.db, me.id()));
    if (actsAsStaff) {
        noteDeletionByStaff(tx, me, writing);
        deleteThreads(tx, chosen, DeletedBy::Staff);
    } else if (isAnswered) {
        emptyPosts(tx, chosen);
    } else {
        deleteThreads(tx, chosen, DeletedBy::Author);
    }
    return {};
}

} // namespace belfry
