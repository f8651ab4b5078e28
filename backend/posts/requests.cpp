#include "backend/posts/likes.h"
#include "backend/posts/post_queries.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"
#include "backend/posts/views.h"
#include "backend/requests/registry.h"

namespace belfry {

// The names in answers are a promise to scripts: add to them, and rename none.

QJsonObject toJson(const Post& post) {
    QJsonObject json = files::writingJson({{"id", post.id},
                                           {"author", post.author.handle},
                                           {"title", post.title},
                                           {"body", post.body},
                                           {"channel", post.channel},
                                           {"quotes", post.quotes},
                                           {"answer", post.answer},
                                           {"version", versionOf(post.title, post.body, post.files)},
                                           {"created", isoTime(post.created)},
                                           {"edited", isoTime(post.edited)},
                                           {"source", post.provenance.source},
                                           {"licence", post.provenance.licence},
                                           {"replies", post.replies},
                                           {"likes", post.likes},
                                           {"reposts", post.reposts},
                                           {"views", post.views}},
                                          post.files, post.unsent);
    if (post.poll) {
        json["poll"] = toJson(*post.poll);
    }
    if (post.event) {
        json["event"] = toJson(*post.event);
    }
    return withFlags(json, {{"pinned", post.pinned},
                            {"locked", post.locked},
                            {"emptied", post.emptied},
                            {"private", post.isPrivate}});
}

QJsonObject toJson(const Reply& reply) {
    return files::writingJson({{"id", reply.id},
                               {"post", reply.post},
                               {"author", reply.author.handle},
                               {"body", reply.body},
                               {"reply_to", reply.replyTo},
                               {"version", versionOf({}, reply.body, reply.files)},
                               {"created", isoTime(reply.created)},
                               {"edited", isoTime(reply.edited)},
                               {"source", reply.provenance.source},
                               {"licence", reply.provenance.licence},
                               {"likes", reply.likes}},
                              reply.files, reply.unsent);
}

namespace posts {

void declareRequests(RequestRegistry& registry) {
    registry.addCommands<CreatePost, BringPost, EditPost, DeletePost, CreateReply, EditReply, DeleteReply,
                         SetLike, SetRepost, AddViews>();
    registry.addQueries<GetPost, ListPosts, ListEvents, ListLikes, ListReposts, ViewPost, GetReply,
                        ListReplies>();
}

} // namespace posts

} // namespace belfry
