#include "backend/import/bring.h"

#include "backend/files/contents.h"
#include "backend/outbox/outbox.h"
#include "backend/posts/post_queries.h"

namespace belfry::importer {
namespace {

void copyFilesOf(Transaction& tx, RowId member, const BringPost& brought) {
    if (brought.post.files.isEmpty()) {
        return;
    }
    Database origin(brought.origin);
    for (const Attachment& file : brought.post.files) {
        if (!files::sizeOf(origin, file.hash)) {
            throw Failure(Error::NotFound,
                          Reason::coded("file_not_downloaded",
                                        "“%1” has not been downloaded. Open its post, then try again.")
                              .arg(file.name));
        }
        files::add(tx, member, files::read(origin, file.hash));
    }
}

} // namespace

std::vector<BringPost> ownPosts(Reader& reader) {
    std::vector<BringPost> posts;
    for (const QString& id : reader.db.column<QString>(
             "SELECT uuid FROM posts WHERE author = ? AND deleted = 0 AND scope = 0 ORDER BY position",
             {reader.me.id()})) {
        const Post post = GetPost{{id}}.run(reader);
        CreatePost again{post.body, post.title, unlessEmpty(post.channel), id, unlessEmpty(post.quotes),
                         post.files};
        if (post.poll) { // without its votes, which are other members'
            NewPoll& poll = again.poll.emplace(
                NewPoll{{}, post.poll->multiple, post.poll->anonymous, unlessInvalid(post.poll->closes)});
            std::ranges::transform(post.poll->options, std::back_inserter(poll.options), &Poll::Option::text);
        }
        if (post.event) {
            again.event = {post.event->starts, unlessInvalid(post.event->ends), post.event->place};
        }
        posts.push_back({again, post.created, unlessInvalid(post.edited), reader.db.name()});
    }
    return posts;
}

int bringPosts(Transaction& tx, const QString& as, const std::vector<BringPost>& posts) {
    return int(std::ranges::count_if(posts, [&](const BringPost& post) {
        const auto refusal = tx.trySavepoint([&] {
            claimId(tx.db, post.post.id);
            copyFilesOf(tx, Actor(tx.db, as).id(), post);
            execute(tx, as, post);
        });
        if (refusal && refusal->error != Error::Conflict) {
            throw Failure(*refusal);
        }
        return !refusal;
    }));
}

} // namespace belfry::importer
