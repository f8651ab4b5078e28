#pragma once

#include "backend/protocol/file_request.h"
#include "backend/server/policy.h"
#include "backend/server/rate_limiter.h"

namespace belfry::server {

/// Throws `too_large` if the piece's file is too large, or would take the member past their quota.
void requireRoom(Transaction& tx, const Policy& policy, RowId member, const files::Piece& piece);

/// Takes in and hands out files, a piece at a time, for the members who may. It has no network of its own.
class FileService {
public:
    FileService(Community& community, Policy policy, sync::Stopwatch stopwatch);

    sync::FileAnswer serve(const sync::FileRequest& request);

private:
    files::Piece put(RowId member, const files::Piece& piece);
    /// Reads all of the file, but at most once in an hour.
    bool isDamaged(Database& db, const QString& hash);

    Community& m_community;
    Policy m_policy;
    RateLimiter<RowId> m_rateLimiter;
    QHash<QString, bool> m_verdicts;
    qint64 m_hour = 0;
};

} // namespace belfry::server
