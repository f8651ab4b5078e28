#include "backend/channels/channels.h"
#include "backend/inbox/inbox.h"
#include "backend/members/members.h"
#include "backend/messages/conversations.h"
#include "backend/personal/bookmarks.h"
#include "backend/personal/thread_state.h"
#include "backend/posts/post_queries.h"
#include "backend/posts/replies.h"
#include "backend/search/naming.h"
#include "backend/search/search.h"
#include "backend/timeline/home.h"
#include "bench/driver/jobs.h"
#include "bench/driver/subjects.h"
#include "bench/driver/timing.h"

namespace belfry::bench {
namespace {

/// Reads at most so many rows, and returns how many there were.
using Read = std::function<size_t(Reader&, int limit)>;

struct Reading {
    QString name;
    Read read;
    const char* as = known::reader;
};

/// The first page of a list, with each row read in full by `item`.
template <typename List, typename Item>
Read wholePageOf(const List& list, const Item& item) {
    return [list, item](Reader& reader, int limit) {
        List first = list;
        first.paging = {.limit = limit};
        const Page page = first.run(reader);
        insist(!page.entries.empty(), QStringLiteral("A list is empty."));
        for (const Entry& entry : page.entries) {
            item(reader, entry);
        }
        return page.entries.size();
    };
}

template <typename List>
Read wholePageOf(const List& list) {
    return wholePageOf(list, [](Reader& reader, const Entry& entry) { List::item(reader, entry); });
}

Read once(const std::function<void(Reader&)>& read) {
    return [read](Reader& reader, int /*limit*/) { return read(reader), size_t{1}; };
}

template <typename Question>
Read answerTo(const Question& question) {
    return once([question](Reader& reader) { question.run(reader); });
}

Read inboxAsShown() {
    return wholePageOf(ListInbox{.grouped = true}, [](Reader& reader, const Entry& entry) {
        ListInbox::item(reader, entry);
        InboxGroup::of(reader, entry);
    });
}

QJsonObject onBothSizes(const QStringList& folders, const std::vector<Reading>& readings) {
    Community larger(storeAt(folders.value(0)));
    Community smaller(storeAt(folders.value(1)));
    QJsonObject figures;
    for (const Reading& reading : readings) {
        // Where the smaller list is shorter than a page, both read as many rows as it has.
        const auto limit = int(
            smaller.read(reading.as, [&](Reader& reader) { return reading.read(reader, firstPage.limit); }));
        const auto on = [&](Community& community) {
            community.read(reading.as, [&](Reader& reader) { reading.read(reader, limit); });
            community.settle();
            return timed([&] {
                community.read(reading.as, [&](Reader& reader) {
                    reader.cache.forget(); // as after any commit
                    reading.read(reader, limit);
                });
            });
        };
        figures[reading.name] = sideBySide(on(larger), on(smaller), 40);
    }
    return figures;
}

} // namespace

QJsonObject searchJob(const QStringList& arguments) {
    const auto searching = [](const QString& name, const QString& text) {
        return Reading{name, once([text](Reader& reader) {
                           insist(!Search{text, firstPage}.run(reader).hits.empty(),
                                  "Nothing was found: " + text);
                       })};
    };
    const QString common = known::commonWord;
    return onBothSizes(arguments,
                       {searching("a common word", common + ' '),
                        searching("a rare word", QString(known::rareWord) + ' '),
                        searching("a Chinese word", known::chineseWord),
                        searching("a common and a rare word", "we " + QString(known::rareWord) + ' '),
                        searching("a common word, half typed", common.left(4))});
}

QJsonObject pagesJob(const QStringList& arguments) {
    const PostId thread{known::longThread};
    // Or the smaller community would have a tenth as many replies to count.
    for (const QString& folder : arguments) {
        Community community({folder});
        const qint64 position = numberOf(
            community,
            "SELECT r.position FROM replies r JOIN posts p ON p.id = r.post WHERE p.uuid = ? ORDER BY 1 DESC LIMIT 1 OFFSET 400",
            {thread.value});
        community.execute(known::reader, ReadThread{thread, position});
    }
    QJsonObject figures = onBothSizes(
        arguments,
        {{"Home", wholePageOf(ListTimeline(),
                              [](Reader& reader, const Entry& entry) { ListPosts::item(reader, entry); })},
         {"Home's new count", answerTo(CountTimeline())},
         {"topics, active", wholePageOf(ListPosts{.order = PostOrder::Active})},
         {"topics, pinned", answerTo(ListPosts{.order = PostOrder::Active, .pinned = true})},
         {"topics, popular", wholePageOf(ListPosts{.order = PostOrder::Popular})},
         {"topics, unanswered", wholePageOf(ListPosts{.order = PostOrder::Unanswered})},
         {"a channel's posts", wholePageOf(ListPosts{.channel = known::busiestChannel})},
         {"a channel's pinned posts", answerTo(ListPosts{.channel = known::busiestChannel, .pinned = true})},
         {"channels", wholePageOf(ListChannels())},
         {"a long thread's post", answerTo(GetPost{thread})},
         {"a long thread's replies", wholePageOf(ListReplies{thread})},
         {"a long thread's unread count", answerTo(GetThreadState{thread})},
         {"the star's profile", answerTo(GetMember{{known::star}})},
         {"the star's posts", wholePageOf(ListPosts{.member = known::star})},
         {"the star's followers", wholePageOf(ListMembers{.followersOf = known::star})},
         {"members", wholePageOf(ListMembers())},
         {"members that match", wholePageOf(ListMembers{.match = "ada"})},
         {"names that match", once([](Reader& reader) { search::membersNamed(reader.db, "ada", 8); })},
         {"inbox", inboxAsShown()},
         {"inbox, the star's", inboxAsShown(), known::star},
         {"unread count", answerTo(CountUnread())},
         {"conversations", wholePageOf(ListConversations())},
         {"a conversation", wholePageOf(ListMessages{Handle{known::star}})},
         {"bookmarks", wholePageOf(ListBookmarks(), [](Reader& /*reader*/, const Entry& /*entry*/) {})}});
    const auto opening = [&](int which) {
        return timed([folder = DataFolder{arguments.value(which)}] {
            Community(folder).ask(known::reader, CountUnread());
        });
    };
    figures["opening the community"] = sideBySide(opening(0), opening(1), 10);
    return figures;
}

} // namespace belfry::bench
