#include "backend/api/call.h"
#include "backend/core/json.h"
#include "backend/posts/likes.h"
#include "backend/posts/post_queries.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"
#include "backend/timeline/home.h"
#include "bench/driver/jobs.h"
#include "bench/driver/redis.h"
#include "bench/driver/subjects.h"
#include "bench/driver/timing.h"

#include <QThread>

namespace belfry::bench {
namespace {

void readHome(Community& community, const QString& member) {
    community.read(member, [](Reader& reader) {
        std::vector<Post> posts;
        for (const Entry& entry : ListTimeline{firstPage}.run(reader).entries) {
            posts.push_back(ListPosts::item(reader, entry));
        }
        insist(std::ssize(posts) == firstPage.limit && CountTimeline::run(reader).fresh > 0,
               QStringLiteral("Home is not full."));
    });
}

void readHome(Redis& redis, const QByteArray& member) {
    const QByteArray home = "home:" + member;
    redis.send(Redis::command({"ZREVRANGE", home, "0", QByteArray::number(firstPage.limit - 1)}) +
               Redis::command({"ZCOUNT", home, "(0", "+inf"}));
    QByteArrayList words = redis.replies(2);
    const int fresh = words.takeLast().toInt();
    words.prepend("MGET");
    insist(redis.ask(words).size() == firstPage.limit && fresh > 0,
           QStringLiteral("Redis's Home is not full."));
}

/// Each read comes after another connection's commit, 10 ms after the last. Of ten commits, seven like one of
/// the page's posts or take that back, two reply to one, and one adds the star's post to Home.
QJsonArray readAmidWrites(const DataFolder& folder, Community& community, const QByteArray& member,
                          Redis& redis) {
    Community other(folder);
    SeededRandom random(1);
    int turn = 0;
    const auto write = [&] {
        const PostId post{other.ask(member, ListTimeline{firstPage})
                              .entries.at(size_t(random.skewed(firstPage.limit, 20)))
                              .key};
        if (++turn % 10 == 0) {
            other.execute(known::star, CreatePost{usualText, {}, known::busiestChannel});
        } else if (turn % 10 <= 2) {
            other.execute(known::admin, CreateReply{post, usualText});
        } else {
            other.execute(known::admin, SetLike{post, !other.ask(known::admin, GetPost{post}).likedByMe});
        }
    };
    const auto after = [](const std::function<void()>& change, const std::function<void()>& read) -> Trial {
        return [=] { return change(), QThread::msleep(10), timeOf(read); };
    };
    return sideBySide(after(write, [&] { readHome(community, member); }),
                      after([&] { redis.ask({"INCR", "likes"}); }, [&] { readHome(redis, member); }), 20);
}

void copyHome(Community& community, const QByteArray& member, Redis& redis) {
    community.read(member, [&](Reader& reader) {
        for (const Entry& entry : ListTimeline{{.limit = Timelines::cap}}.run(reader).entries) {
            const QByteArray key = entry.key.toUtf8();
            redis.ask({"SET", key, compactJson(toJson(ListPosts::item(reader, entry)))});
            redis.ask({"ZADD", "home:" + member, QByteArray::number(entry.cursor.rank), key});
        }
    });
}

} // namespace

QJsonObject timelineJob(const QStringList& arguments) {
    const DataFolder folder{arguments.value(0)};
    Redis redis(arguments.value(1));
    QJsonObject figures;
    for (const QByteArray member : {known::reader, known::ordinary}) {
        Community community(folder);
        copyHome(community, member, redis);
        const Trial peer = timed([&] { readHome(redis, member); });
        // Nothing is cached or prepared.
        const Trial first = [&] {
            Community fresh(folder);
            return timeOf([&] { readHome(fresh, member); });
        };
        const QJsonValue withNoQueue = sideBySide(first, peer, 200).first();
        community.settle();
        const Trial prepared = [&] {
            Community fresh(folder);
            readHome(fresh, known::star);
            fresh.read({}, [](Reader& reader) { reader.db.executeScript("PRAGMA shrink_memory"); });
            return timeOf([&] { readHome(fresh, member); });
        };
        const QJsonArray warm = sideBySide(timed([&] { readHome(community, member); }), peer, 500);
        figures["warm, " + member] = warm;
        figures["first read, no queue, " + member] = QJsonArray{withNoQueue, warm.last()};
        figures["first read, queue on disk, " + member] =
            QJsonArray{sideBySide(first, peer, 200).first(), warm.last()};
        figures["first read, also prepared, " + member] =
            QJsonArray{sideBySide(prepared, peer, 200).first(), warm.last()};
        figures["amid writes, " + member] = readAmidWrites(folder, community, member, redis);
    }
    return figures;
}

} // namespace belfry::bench
