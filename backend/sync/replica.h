#pragma once

#include "backend/accounts/address.h"
#include "backend/community/field_reader.h"
#include "backend/store/runs.h"

// What the server's word does to a replica's file.
namespace belfry::sync {

/// From a `signed_in` frame: all that a replica needs before its first batch.
struct Admission {
    static Admission read(FieldReader& frame);
    /// Returns the member's row.
    RowId store(Transaction& tx) const;

    QString memberId;
    QString token; ///< Only after a sign-in with a password.
    QJsonArray facts;
};

struct Batch {
    static Batch read(FieldReader& frame);

    QJsonObject cursor;
    QString run;
    qint64 head = 0; ///< The server's newest change when the batch was read.
    bool reachesHead = false;
    std::optional<int> percent; ///< While more is to come.
    QJsonArray facts;
};

/// Undoes the pending commands, stores the facts, moves the cursor and reruns what is still pending.
void applyBatches(Transaction& tx, const std::vector<Batch>& batches);
/// Forgets every fact, to fetch them afresh, and queues again the commands that `log` does not cover.
void startOver(Transaction& tx, const Admission& admission, const std::vector<Run>& log);

} // namespace belfry::sync
