#include "backend/accounts/secrets.h"
#include "backend/core/json.h"
#include "backend/members/follows.h"
#include "backend/members/members.h"
#include "backend/messages/messages.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"
#include "bench/driver/callers.h"
#include "bench/driver/jobs.h"
#include "bench/driver/passes.h"
#include "bench/driver/subjects.h"
#include "bench/driver/timing.h"

#include <ctime>

namespace belfry::bench {
namespace {

/// Listeners on a server, and the clock for what reaches them.
class Audience {
public:
    explicit Audience(QString serverProcess) : m_serverProcess(std::move(serverProcess)) {}

    void seat(Caller& listener) {
        listener.onPush = [this] { ++m_pushes, m_lastPush = instant(); };
        ++m_size;
    }

    /// One at a time, each to another listener. The first fifth warm the server up, and do not count.
    void timeMessages(const std::function<void(qsizetype listener)>& send) {
        crowd.awaitReady();
        crowd.runFor(1000);
        figures["memory"] = serverMemory();
        std::vector<double> times;
        for (qsizetype turn = 0; turn < 1250; ++turn) {
            times.push_back(timeToReach(1, [&] { send(turn * 7 % m_size); }));
            crowd.runFor(2);
        }
        times.erase(times.begin(), times.begin() + 250);
        figures["median"] = quantile(times, 0.5);
        figures["p99"] = quantile(times, 0.99);
    }

    /// Until the last listener has it. The first of six does not count.
    void timeFanOut(const QString& name, const std::function<void()>& send) {
        std::vector<double> times;
        std::vector<double> ownTimes;
        for (int turn = 0; turn < 6; ++turn) {
            crowd.runFor(1000);
            const std::clock_t start = std::clock();
            times.push_back(timeToReach(m_size, send));
            ownTimes.push_back(1000 * double(std::clock() - start) / CLOCKS_PER_SEC);
        }
        figures[name] = quantile({times.begin() + 1, times.end()}, 0.5);
        figures[name + " client"] = quantile(ownTimes, 0.5);
        figures[name + " memory"] = serverMemory();
    }

    Crowd crowd;
    QJsonObject figures;

private:
    double timeToReach(qsizetype listeners, const std::function<void()>& send) {
        insist(m_pushes == 0, "A push came that nobody sent.");
        const double start = instant();
        send();
        crowd.runUntil([&] { return m_pushes >= listeners; });
        m_pushes -= listeners;
        return m_lastPush - start;
    }

    /// Resident, in MB. Its proportional share would leave half of Qt to this process.
    double serverMemory() const {
        QFile status("/proc/" + m_serverProcess + "/status");
        insist(status.open(QFile::ReadOnly), "The server is gone.");
        return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
    }

    QString m_serverProcess;
    qsizetype m_size = 0;
    qsizetype m_pushes = 0;
    double m_lastPush = 0;
};

void pushThroughBelfry(Audience& audience, const QStringList& ports, int count, const DataFolder& folder,
                       bool isBayeux) {
    Community served(folder);
    QStringList members = someMembers(served, count);
    PostId thread;
    served.write([&](Transaction& tx) {
        while (members.size() < count) {
            execute(tx, {}, CreateMember{members.emplaceBack("listener" + QString::number(members.size()))});
        }
        thread = {execute(tx, known::admin, CreatePost{usualText, "A fence"}).id};
        for (const QString& member : members) {
            execute(tx, member, SetFollow{thread});
        }
    });
    const Passes passes(served, members + QStringList{known::admin});
    Crowd& crowd = audience.crowd;
    for (qsizetype seat = 0; const QString& member : members) {
        const quint16 port = ports[seat++ % ports.size()].toUShort();
        if (isBayeux) {
            audience.seat(crowd.add<BayeuxCaller>(port, passes.channels[member]));
        } else {
            audience.seat(crowd.add<ReplicaCaller>(port, passes.tokens[member], passes.cursor));
        }
    }
    auto& sender =
        crowd.add<ReplicaCaller>(ports.first().toUShort(), passes.tokens[known::admin], passes.cursor);
    audience.timeMessages([&](qsizetype listener) {
        sender.submit(SendMessage{SendMessage::To{members[listener]}, usualText});
    });
    audience.timeFanOut("reply", [&] { sender.submit(CreateReply{thread, usualText}); });
}

void pushThroughFaye(Audience& audience, quint16 port, int count, bool fansOut) {
    QByteArrayList channels;
    std::vector<BayeuxCaller*> listeners;
    while (channels.size() < count) {
        channels << "/notifications_count/" + accounts::newSecret().toUtf8();
        audience.seat(*listeners.emplace_back(&audience.crowd.add<BayeuxCaller>(port, channels.last())));
    }
    auto& sender = audience.crowd.add<BayeuxCaller>(port, QByteArray("/sender"));
    const QByteArray push = compactJson({{"title", "Ada Abbott replied to a topic you follow"},
                                         {"content", QString(usualText).left(30)},
                                         {"content_path", "/topics/" + newId() + '#' + newId()},
                                         {"count", 3}});
    const auto publish = [&](const QByteArrayList& to) {
        QByteArrayList batch;
        for (const QByteArray& channel : to) {
            batch << sender.publication(channel, push);
        }
        sender.send('[' + batch.join(',') + ']');
    };
    audience.timeMessages([&](qsizetype listener) { publish({channels[listener]}); });
    if (!fansOut) {
        return;
    }
    audience.timeFanOut("reply", [&] {
        for (qsizetype first = 0; first < count; first += 100) {
            publish(channels.mid(first, 100));
        }
    });

    for (BayeuxCaller* listener : listeners) {
        listener->isReady = false;
        listener->subscribe("/thread");
        audience.crowd.runUntil([&] { return listener->isReady; });
    }
    audience.timeFanOut("shared", [&] { publish({"/thread"}); });
}

} // namespace

QJsonObject pushJob(const QStringList& arguments) {
    const QString& route = arguments.first();
    const QStringList ports = arguments.value(1).split(',');
    const int count = arguments.value(3).toInt();
    Audience audience(arguments.value(2));
    if (route.startsWith("faye")) {
        pushThroughFaye(audience, ports.first().toUShort(), count, route == "faye");
    } else {
        pushThroughBelfry(audience, ports, count, storeAt(arguments.value(4)), route == "bayeux");
    }
    return audience.figures;
}

} // namespace belfry::bench
