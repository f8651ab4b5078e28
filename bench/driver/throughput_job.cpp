#include "backend/posts/likes.h"
#include "bench/driver/callers.h"
#include "bench/driver/jobs.h"
#include "bench/driver/passes.h"
#include "bench/driver/subjects.h"
#include "bench/driver/timing.h"

namespace belfry::bench {

QJsonObject throughputJob(const QStringList& arguments) {
    constexpr int commands = 2000;
    Community served(storeAt(arguments.first()));
    const QStringList ports = arguments.mid(1);
    const QStringList members = someMembers(served, 50);
    QHash<QString, QStringList> toLike;
    for (const Like& like : freshLikes(served, members, commands)) {
        toLike[like.member] << like.post;
    }
    const Passes passes(served, members);

    // Each member sends a like when the last has been decided, and is sent everyone's.
    Crowd crowd;
    qsizetype decided = 0;
    std::vector<std::function<void()>> starts;
    for (const QString& member : members) {
        const quint16 port = ports[std::ssize(starts) % ports.size()].toUShort();
        auto& writer = crowd.add<ReplicaCaller>(port, passes.tokens[member], passes.cursor);
        const auto sendNext = [&writer, &posts = toLike[member]] {
            if (!posts.isEmpty()) {
                writer.submit(SetLike{PostId{posts.takeFirst()}});
            }
        };
        writer.onOutcome = [&decided, sendNext] { ++decided, sendNext(); };
        starts.emplace_back(sendNext);
    }
    crowd.awaitReady();
    const double time = timeOf([&] {
        for (const auto& start : starts) {
            start();
        }
        crowd.runUntil([&] { return decided >= commands; });
    });
    return {{"commands", double(decided) * 1000 / time}};
}

} // namespace belfry::bench
