#pragma once

#include "backend/server/allowances.h"
#include "backend/server/peer.h"
#include "backend/server/policy.h"
#include "backend/server/readings.h"

namespace belfry::server {

/// Takes in replicas' commands. Each is checked afresh and takes effect once, with its outcome recorded in
/// the same commit; the outcome then travels back as a fact.
class Intake {
public:
    Intake(Community& community, Policy policy, sync::Stopwatch stopwatch);

    void take(Peer& peer, FieldReader& frame);
    /// Commits all that has been taken, together. Returns the fault, if storage failed.
    std::optional<Failure> commit();
    const CommandCounts& counts() const { return m_counts; }

private:
    struct Submission {
        std::shared_ptr<Peer> peer;
        QString id;
        QJsonObject command;
    };

    static void decide(Transaction& tx, const Submission& submission, CommandCounts& counts);

    Community& m_community;
    std::vector<Submission> m_taken;
    Allowances<RowId> m_allowances;
    CommandCounts m_counts;
};

} // namespace belfry::server
