#include "backend/engine/backend.h"
#include "backend/posts/likes.h"
#include "bench/driver/jobs.h"
#include "bench/driver/redis.h"
#include "bench/driver/subjects.h"
#include "bench/driver/timing.h"

#include <QEventLoop>

#include <deque>
#include <span>

namespace belfry::bench {
namespace {

constexpr size_t likers = 50;
constexpr size_t likesInTrial = 10'000;
constexpr int repliesToLike = 8;

/// Each writer sends its next like when its last is on disk.
double likeInBelfry(Backend& backend, std::span<const Like> likes) {
    QEventLoop loop;
    size_t sent = 0;
    size_t done = 0;
    std::optional<Failure> failure;
    std::function<void()> sendNext = [&] {
        const Like& like = likes[sent++];
        backend.execute(&loop, {like.member, SetLike{PostId{like.post}}},
                        [&](const Result<CommandResult>& outcome) {
                            failure = outcome ? failure : outcome.failure();
                            if (++done == likes.size()) {
                                loop.quit();
                            } else if (sent < likes.size()) {
                                sendNext();
                            }
                        });
    };
    const double time = timeOf([&] {
        while (sent < likers) {
            sendNext();
        }
        loop.exec();
    });
    insist(!failure, failure ? failure->message() : QString());
    return time;
}

/// The like, two counters, the inbox item, its place in the inbox, and the unread count.
QByteArray redisTransactionFor(const Like& like) {
    const QByteArray member = like.member.toUtf8();
    const QByteArray post = like.post.toUtf8();
    const QByteArray author = like.author.toUtf8();
    const QByteArray item = newId().toUtf8();
    const QByteArray now = QByteArray::number(QDateTime::currentMSecsSinceEpoch());
    return Redis::command({"MULTI"}) + Redis::command({"ZADD", "likers:" + post, now, member}) +
           Redis::command({"HINCRBY", "post:" + post, "likes", "1"}) +
           Redis::command({"HINCRBY", "member:" + member, "likes", "1"}) +
           Redis::command(
               {"HSET", "item:" + item, "type", "like", "actor", member, "post", post, "created", now}) +
           Redis::command({"ZADD", "inbox:" + author, now, item}) +
           Redis::command({"HINCRBY", "unread:" + author, "like", "1"}) + Redis::command({"EXEC"});
}

double likeInRedis(const QString& port, std::span<const Like> likes) {
    QByteArrayList transactions;
    std::ranges::transform(likes, std::back_inserter(transactions), redisTransactionFor);
    const Poller poller;
    std::deque<Redis> writers;
    while (writers.size() < likers) {
        const Redis& writer = writers.emplace_back(port);
        poller.watch(writer.connection(), writers.size() - 1);
    }
    return timeOf([&] {
        for (const Redis& writer : writers) {
            writer.send(transactions.takeFirst());
        }
        for (size_t done = 0; done < likes.size();) {
            const std::vector<size_t> answered = poller.wait(60'000);
            insist(!answered.empty(), QStringLiteral("Redis has stopped answering."));
            for (const size_t writer : answered) {
                writers[writer].replies(repliesToLike);
                ++done;
                if (!transactions.isEmpty()) {
                    writers[writer].send(transactions.takeFirst());
                }
            }
        }
    });
}

} // namespace

QJsonObject likesJob(const QStringList& arguments) {
    const DataFolder folder{arguments.value(0)};
    Community community(folder);
    const std::vector<Like> likes = freshLikes(community, someMembers(community, 5000), 5 * likesInTrial);
    const auto rows = [&] {
        return numberOf(community,
                        "SELECT (SELECT count(*) FROM post_likes) + (SELECT max(id) FROM inbox_items)");
    };
    const qint64 before = rows();

    Backend backend(folder);
    const auto asOnAServer = [](Transaction& tx) { return tx.db.setPageCache(PageCache::Large), true; };
    backend.write(&backend, asOnAServer, [](const Result<bool>& /*done*/) {});
    const auto rateOf = [&](const std::function<double(std::span<const Like>)>& give) -> Trial {
        return [&likes, give, given = size_t(0)]() mutable {
            const auto next =
                std::span(likes).subspan(std::exchange(given, given + likesInTrial), likesInTrial);
            return likesInTrial * 1000 / give(next);
        };
    };
    const QJsonArray rates = sideBySide(rateOf(std::bind_front(likeInBelfry, std::ref(backend))),
                                        rateOf(std::bind_front(likeInRedis, arguments.value(1))), 1);
    insist(rows() == before + 2 * std::ssize(likes), "A like or its inbox item is missing.");
    return {{"likes", rates}};
}

} // namespace belfry::bench
