#include "app/ctl/remote.h"

#include "backend/replica/client_web_socket.h"
#include "backend/replica/one_shot_request.h"
#include "backend/replica/token_file.h"
#include <QTimer>

using namespace std::chrono_literals;

namespace belfry::ctl {

using Fault = std::optional<Failure>;

Remote::Remote(const DataFolder& folder)
    : m_folder(folder), m_syncer(folder, [folder] { return sync::readTokenFile(folder); }) {}

void Remote::settle() {
    if (const auto failure =
            await<Fault>([&](QObject* /*context*/, const auto& done) { m_syncer.settle(20s, done); })) {
        throw Failure(*failure);
    }
}

void Remote::fetch(const QString& hash) {
    if (const auto failure = await<Fault>([&](QObject* /*context*/, const auto& done) {
            m_syncer.fetch(files::checkedHash(hash), done);
        })) {
        throw Failure(*failure);
    }
}

std::optional<Failure> Remote::sendIfReachable() {
    return await<Fault>([&](QObject* /*context*/, const auto& done) { m_syncer.flush(done); });
}

QJsonObject Remote::ask(const ReplicaState& replica, const QJsonObject& request) {
    if (replica.paused) {
        throw Failure(Error::Offline, "Sync is paused, and this needs the server.");
    }
    return await<QJsonObject>([&](QObject* context, const auto& done) {
        sync::askServer(sync::dial(Address::parse(replica.link)), replica.community,
                        sync::readTokenFile(m_folder), request, context, done);
    });
}

QJsonObject Remote::refreshFeeds(const ReplicaState& replica) {
    settle(); // a feed may be waiting in the outbox
    QJsonObject state = ask(replica, {{"do", "feed.schedule"}});
    while (state.value("pending").toInt() > 0) {
        await<bool>([](QObject* context, const auto& done) {
            QTimer::singleShot(1s, context, [done] { done(true); });
        });
        state = ask(replica, {{"do", "feed.schedule"}, {"since", state.value("since")}});
    }
    settle();
    return {{"failing", state.value("failing")}};
}

} // namespace belfry::ctl
