#include "backend/inbox/inbox.h"
#include "backend/members/follows.h"
#include "backend/members/members.h"
#include "backend/messages/messages.h"
#include "backend/personal/bookmarks.h"
#include "backend/personal/thread_state.h"
#include "backend/posts/likes.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"
#include "backend/timeline/home.h"
#include "bench/driver/jobs.h"
#include "bench/driver/subjects.h"
#include "bench/driver/timing.h"

namespace belfry::bench {
namespace {

constexpr int commandsInTurn = 8;

/// A community that is written to, and things in it that no command has had yet.
struct Workbench {
    explicit Workbench(const QString& folder) : community({folder}) {
        community.ask(known::reader, CountTimeline());
        community.settle();
    }

    /// With its commit, and the background work that it leaves.
    double time(const QString& as, const Command& command) {
        return timeOf([&] {
            community.execute(as, command);
            community.settle();
        });
    }
    PostId newPost(const QString& as) { return {community.execute(as, CreatePost{usualText}).id}; }
    PostId nextPost() { return {posts.takeFirst()}; }

    Community community;
    QStringList posts = newestPosts(community, 25 * commandsInTurn);
    QStringList members = someMembers(community, 5 * commandsInTurn);
};

using TimedCommand = std::function<double(Workbench&)>;

std::vector<std::pair<QString, TimedCommand>> timedCommands() {
    const QString me = known::reader;
    const auto just = [me](const Command& command) -> TimedCommand {
        return [=](Workbench& at) { return at.time(me, command); };
    };
    const auto after = [me](const Command& news, const Command& command) -> TimedCommand {
        return [=](Workbench& at) { return at.community.execute(known::star, news), at.time(me, command); };
    };
    const PostId thread{known::longThread};
    return {
        {"like", [=](Workbench& at) { return at.time(known::admin, SetLike{at.nextPost()}); }},
        {"repost", [=](Workbench& at) { return at.time(me, SetRepost{at.nextPost()}); }},
        {"bookmark", [=](Workbench& at) { return at.time(me, SetBookmark{at.nextPost()}); }},
        {"follow",
         [=](Workbench& at) { return at.time(known::admin, SetFollow{Handle{at.members.takeFirst()}}); }},
        {"post", just(CreatePost{usualText, "A fence", known::busiestChannel})},
        {"reply", just(CreateReply{thread, usualText})},
        {"message", just(SendMessage{SendMessage::To{known::star}, usualText})},
        {"edit",
         [=](Workbench& at) { return at.time(me, EditPost{at.newPost(me), "On second thoughts, no."}); }},
        {"delete", [=](Workbench& at) { return at.time(me, DeletePost{at.newPost(me)}); }},
        {"read the inbox", after(SendMessage{SendMessage::To{me}, usualText}, ReadInbox{ReadInbox::All()})},
        {"read a thread", after(CreateReply{thread, usualText}, ReadThread{thread})},
        {"mark Home as seen", after(CreatePost{usualText}, MarkTimeline())},
    };
}

} // namespace

QJsonObject commandsJob(const QStringList& arguments) {
    Workbench larger(arguments.value(0));
    Workbench smaller(arguments.value(1));
    QJsonObject figures;
    for (const auto& [name, deed] : timedCommands()) {
        // A log that has begun again flushes sooner than one that still grows, so both start empty.
        larger.community.checkpoint();
        smaller.community.checkpoint();
        figures[name] = sideBySide(std::bind_front(deed, std::ref(larger)),
                                   std::bind_front(deed, std::ref(smaller)), commandsInTurn);
    }
    return figures;
}

QJsonObject starJob(const QStringList& arguments) {
    Workbench at(arguments.value(0));
    // Only followers who have read Home on this copy have a queue that a post could be pushed to.
    for (const char* author : {known::star, known::ordinary}) {
        const Page followers =
            at.community.ask({}, ListMembers{.followersOf = author, .paging = {.limit = 200}});
        for (const Entry& follower : followers.entries) {
            at.community.ask(follower.key, CountTimeline());
        }
    }
    at.community.settle();
    const auto posting = [&](const char* author) -> Trial {
        return [&at, author] { return at.time(author, CreatePost{usualText}); };
    };
    return {{"post", sideBySide(posting(known::star), posting(known::ordinary), 40)}};
}

} // namespace belfry::bench
