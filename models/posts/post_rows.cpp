#include "models/posts/post_rows.h"
#include "backend/inbox/silence.h"
#include "backend/members/permissions.h"
#include "backend/personal/thread_state.h"
#include "backend/posts/deletion.h"
#include "backend/requests/namesakes.h"
#include "models/files/file_row.h"
#include "models/reactions/reaction_row.h"
#include "models/session/member_row.h"
#include "models/writing/text_block.h"

namespace belfry {

namespace {

/// The fields that posts and replies share.
template <typename Shown, typename Stored>
Shown writingFrom(Reader& reader, const Stored& writing) {
    const bool mine = isMe(reader, writing.author.handle);
    return {.id = writing.id,
            .author = writing.author.handle,
            .authorName = distinctName(reader, writing.author),
            .body = writing.body,
            .created = writing.created,
            .edited = writing.edited.isValid(),
            .source = writing.provenance.source,
            .licence = writing.provenance.licence,
            .likes = writing.likes,
            .liked = writing.likedByMe,
            .mine = mine,
            .deletable = mine || roleOf(reader.db, reader.me.id()) != Role::Member,
            .unsent = writing.unsent,
            .files = FileRow::listFrom(writing.files),
            .authorRole = staffRoleOf(reader, writing.author.handle)};
}

} // namespace

QuoteRow QuoteRow::from(Reader& reader, const QString& post) {
    const Result<Post> quoted = attempt([&] { return GetPost{{post}}.run(reader); });
    if (!quoted || quoted->emptied) {
        return {.id = post};
    }
    return {post, quoted->author.handle, distinctName(reader, quoted->author), quoted->title,
            excerptOf(quoted->body, quoted->files)};
}

PostRow PostRow::from(Reader& reader, const Post& post) {
    auto row = writingFrom<PostRow>(reader, post);
    row.title = post.title;
    row.version = versionOf(post.title, post.body, post.files);
    row.emptied = post.emptied;
    row.excerpt = post.emptied
                      ? QCoreApplication::translate("Posts", "This post was deleted. Its replies remain.")
                      : excerptOf(post.body);
    row.channel = post.channel;
    row.isPrivate = post.isPrivate;
    row.lastReply = post.lastReply;
    row.replies = post.replies;
    row.reposts = post.reposts;
    row.views = double(post.views);
    row.reposted = post.repostedByMe;
    row.followed = post.followedByMe;
    row.unread = post.myUnread;
    row.pinned = post.pinned;
    row.locked = post.locked;
    row.reactions = ReactionRow::listOn(reader, PostId{post.id});
    row.poll = post.poll ? PollRow::from(*post.poll) : PollRow();
    row.event = post.event ? EventRow::from(*post.event) : EventRow();
    row.answer = post.answer;
    const Writing stored = find(reader.db, reader.me, PostId{post.id});
    const RowId me = reader.me.id();
    for (const Reason& reason : {whyNotActive(reader.db, me), whyNotReply(reader.db, me, stored.post),
                                 whyNotRespond(reader.db, me, stored.author)}) {
        if (row.closedToMe.isEmpty()) {
            row.closedToMe = reason.translated();
        }
    }
    if (row.mine && post.replies > 0 && isAnsweredByOthers(reader.db, stored.post)) {
        row.keepsReplies = !post.emptied;
        row.deletable = !post.emptied || roleOf(reader.db, me) != Role::Member;
    }
    row.quoted = post.quotes.isEmpty() ? QuoteRow() : QuoteRow::from(reader, post.quotes);
    row.mutedWord =
        row.mine ? QString() : inbox::mutedWordIn(reader.db, reader.me.id(), post.title, post.body);

    const ThreadState thread = GetThreadState{{post.id}}.run(reader);
    row.isNew = thread.isNew;
    row.unreadReplies = thread.unreadReplies;
    row.firstUnread = thread.firstUnread;
    row.bookmarked = thread.bookmarked;
    row.muted = thread.muted;
    row.hasReminder = thread.reminder.isValid();
    row.reminder = thread.reminder;
    return row;
}

ReplyRow ReplyRow::from(Reader& reader, const Reply& reply) {
    auto row = writingFrom<ReplyRow>(reader, reply);
    row.blocks = TextBlock::listFrom(reader, reply.body);
    row.version = versionOf({}, reply.body, reply.files);
    row.replyTo = reply.replyTo;
    row.answeredName = distinctName(reader, reply.answered);
    row.reactions = ReactionRow::listOn(reader, ReplyId{reply.id});
    row.mutedWord = row.mine ? QString() : inbox::mutedWordIn(reader.db, reader.me.id(), {}, reply.body);
    row.folded = reply.authorBlockedByMe || !row.mutedWord.isEmpty();
    return row;
}

} // namespace belfry
