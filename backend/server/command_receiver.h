#pragma once

#include "backend/server/metrics.h"
#include "backend/server/peer.h"
#include "backend/server/policy.h"
#include "backend/server/rate_limiter.h"

#include <deque>
#include <map>

namespace belfry::server {

/// Takes in replicas' commands. Each is checked afresh and takes effect once, with its outcome recorded in
/// the same commit; the outcome then travels back as a fact.
class CommandReceiver {
public:
    CommandReceiver(Community& community, Policy policy, sync::Stopwatch stopwatch);

    void take(Peer& peer, FieldReader& frame);
    /// Commits some of what has been taken, from each member in turn. Returns the fault, if storage failed.
    std::optional<Failure> commit();
    bool hasWork() const { return !m_queues.empty(); }

    /// Deletes the outcomes that no device is likely to ask for again.
    static void forgetOldOutcomes(Transaction& tx);

    const CommandCounts& counts() const { return m_counts; }

private:
    struct Submission {
        std::shared_ptr<Peer> peer;
        QString id;
        QJsonObject command;
        qsizetype size = 0;
    };

    std::vector<Submission> takeTurns();
    void putOffAll(const Failure& why);

    /// The usual case, which needs no savepoints. Throws if any is refused or repeated.
    static void acceptAll(Transaction& tx, const std::vector<Submission>& taken);
    static void decide(Transaction& tx, const Submission& submission, CommandCounts& counts);

    Community& m_community;
    std::map<RowId, std::deque<Submission>> m_queues; ///< By member. None is empty.
    RowId m_lastServed = 0;
    double m_largestCost;
    RateLimiter<RowId> m_rateLimiter;
    CommandCounts m_counts;
};

} // namespace belfry::server
