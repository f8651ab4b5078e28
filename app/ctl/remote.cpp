#include "app/ctl/remote.h"

#include "backend/sync/errand.h"
#include "backend/sync/token_file.h"
#include "backend/sync/web_socket.h"

using namespace std::chrono_literals;

namespace belfry::ctl {

Remote::Remote(const DataFolder& folder)
    : m_folder(folder), m_syncer(folder, [folder] { return sync::readTokenFile(folder); }) {}

void Remote::settle(std::chrono::milliseconds patience) {
    await<bool>([&](QObject* /*context*/, const sync::Callback<bool>& done) {
        m_syncer.settle(patience, [done](const std::optional<Failure>& failure) {
            failure ? done(*failure) : done(true);
        });
    });
}

void Remote::settle() {
    settle(20s);
}

bool Remote::sendIfReachable() {
    return !failureOf([this] { settle(1s); });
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

} // namespace belfry::ctl
