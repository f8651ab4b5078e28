#include "backend/files/subcommands.h"
#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"
#include "backend/events/subcommands.h"
#include "backend/polls/subcommands.h"

namespace belfry::posts {

namespace {

using namespace cli;

QJsonObject runPost(CommandLine& call) {
    QJsonObject fields{{"title", call.option("title")},
                       {"channel", call.option("channel")},
                       {"poll", polls::givenPoll(call)},
                       {"event", events::givenEvent(call)}};
    const bool needsNoBody =
        call.has("title") && (fields.value("poll").isObject() || fields.value("event").isObject());
    fields["body"] = needsNoBody && call.argument(0).isEmpty() ? "" : call.text(0);
    fields["files"] = files::attachedFiles(call);
    if (call.has("at")) {
        fields["at"] = call.option("at");
    }
    return call.act(call.has("at") ? "post.schedule" : "post.create", fields);
}

QJsonObject runReply(CommandLine& call) {
    QJsonObject fields{
        {"post", call.argument(0)}, {"body", call.text(1)}, {"files", files::attachedFiles(call)}};
    if (call.kindOf(call.argument(0)) == "reply") {
        fields["reply_to"] = call.argument(0);
        fields["post"] = call.ask("reply.get", {{"reply", call.argument(0)}}).value("post");
    }
    return call.act("reply.create", fields);
}

QJsonObject runEdit(CommandLine& call) {
    const QString kind = call.kindOf(call.argument(0));
    QJsonObject fields{
        {kind, call.argument(0)}, {"body", call.text(1)}, {"files", files::attachedFiles(call)}};
    if (call.has("title")) {
        fields["title"] = call.option("title");
    }
    return call.act(kind + ".edit", fields);
}

QJsonObject runRemove(CommandLine& call) {
    const QString kind = call.kindOf(call.argument(0));
    return call.act(kind + ".delete", {{kind, call.argument(0)}});
}

QJsonObject runLike(CommandLine& call) {
    return call.act("like.set",
                    {{call.kindOf(call.argument(0)), call.argument(0)}, {"on", !call.has("undo")}});
}

QJsonObject runRepost(CommandLine& call) {
    return call.act("repost.set", {{"post", call.argument(0)}, {"on", !call.has("undo")}});
}

QJsonObject runLikes(CommandLine& call) {
    return call.ask("like.list", call.paged({{call.kindOf(call.argument(0)), call.argument(0)}}));
}

QJsonObject runReposts(CommandLine& call) {
    return call.ask("repost.list", call.paged({{"post", call.argument(0)}}));
}

QString showWho(const QJsonObject& answer) {
    return listed(answer, "Nobody.", std::bind_front(filled, "@{handle}  {name}"));
}

QJsonObject runPosts(CommandLine& call) {
    return call.ask("post.list", call.paged({{"channel", call.option("channel")},
                                             {"member", call.option("member")},
                                             {"order", call.option("order")}}));
}

QJsonObject runShow(CommandLine& call) {
    const QJsonObject which{{"post", call.argument(0)}};
    QJsonObject thread = call.ask("reply.list", call.paged(which));
    thread["post"] = call.ask("post.get", which);
    return thread;
}

QString showThread(const QJsonObject& answer) {
    const QJsonObject post = answer["post"].toObject();
    const auto showReply = [&](const QJsonObject& reply) {
        return (reply["id"] == post["answer"] ? "Accepted answer: " : "") + inFull(reply);
    };
    return filled(post.contains("title") ? "{title}\n" : "", post) + inFull(post) +
           events::showEventOf(post) + polls::showPollOf(post) + indented(counters(post)) + "\n\n" +
           listed(answer, "No replies.", showReply);
}

} // namespace

void declareSubcommands(Subcommands& all) {
    all.push_back(
        {"post", "[TEXT]", "Write a post, and print its id",
         QList<QCommandLineOption>{{"title", "The post's title, which makes it a topic", "TITLE"},
                                   {"channel", "In this channel", "NAME"},
                                   {"at", "Post it later, at a time such as 2030-05-01T09:00", "TIME"}} +
             polls::pollOptions() + events::eventOptions() + files::attachOptions(),
         runPost, showId});
    all.push_back({"reply", "ID [TEXT]", "Answer a post or a reply, and print the new id",
                   files::attachOptions(), runReply, showId});
    all.push_back({"edit", "ID [TEXT]", "Replace the text of your post, reply or message",
                   QList<QCommandLineOption>{{"title", "The post's title, which makes it a topic", "TITLE"},
                                             {"detach", "Remove all of its files"}} +
                       files::attachOptions(),
                   runEdit});
    all.push_back({"delete", "ID", "Delete a post, a reply or a message", {}, runRemove});
    all.push_back({"like", "ID", "Like a post or a reply", {undoOption()}, runLike});
    all.push_back({"repost", "POST", "Pass a post on to your followers", {undoOption()}, runRepost});
    all.push_back({"likes", "ID", "List who likes a post or a reply", pagingOptions(), runLikes, showWho});
    all.push_back({"reposts", "POST", "List who reposted a post", pagingOptions(), runReposts, showWho});
    all.push_back({"posts", "", "List posts",
                   QList<QCommandLineOption>{
                       {"channel", "In this channel", "NAME"},
                       {"member", "By this member", "HANDLE"},
                       {"order", "newest, or for topics alone: active, popular, unanswered", "ORDER"}} +
                       pagingOptions(),
                   runPosts, showPosts});
    all.push_back({"show", "POST", "Show a post and its replies", pagingOptions(), runShow, showThread});
}

} // namespace belfry::posts
