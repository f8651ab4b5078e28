#pragma once

#include "backend/api/call.h"
#include "backend/replica/syncer.h"

#include <QEventLoop>

// belfryctl on a replica: the few things that need the server.
namespace belfry::ctl {

/// Runs an event loop until `start`'s callback is called, and gives its value or throws its failure.
template <typename T, typename Start>
T await(const Start& start) {
    QEventLoop loop;
    std::optional<Result<T>> result;
    start(&loop, [&](const Result<T>& given) {
        result = given;
        loop.quit();
    });
    if (!result) {
        loop.exec();
    }
    if (!result || !*result) {
        throw result ? result->failure() : Failure(Error::Offline, "It was called off.");
    }
    return **result;
}

/// Syncs a replica for as long as it exists, whenever the event loop runs.
class Remote {
public:
    explicit Remote(const DataFolder& folder);

    sync::Syncer& syncer() { return m_syncer; }
    void settle();
    /// Returns once the file is here.
    void fetch(const QString& hash);
    /// Gives what is pending a moment to leave, before the program ends. Returns why it did not.
    std::optional<Failure> sendIfReachable();
    QJsonObject ask(const ReplicaState& replica, const QJsonObject& request);
    /// `feed.refresh`: returns once the server has fetched its feeds, and their posts are here.
    QJsonObject refreshFeeds(const ReplicaState& replica);

private:
    DataFolder m_folder;
    sync::Syncer m_syncer;
};

} // namespace belfry::ctl
