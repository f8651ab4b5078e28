#include "backend/server/file_service.h"

#include "backend/accounts/devices.h"
#include "backend/files/access.h"

namespace belfry::server {

FileService::FileService(Community& community, Policy policy, sync::Stopwatch stopwatch)
    : m_community(community),
      m_policy(policy),
      m_rateLimiter(limits::fileRequests, policy.limitsRates, std::move(stopwatch)) {}

sync::FileAnswer FileService::serve(const sync::FileRequest& request) {
    return attempt([&] {
        const RowId member = m_community.read({}, [&](Reader& reader) {
            return accounts::bearerOf(reader.db, request.token, m_community.now()).member;
        });
        if (!m_rateLimiter.take(member)) {
            throw Failure(
                Error::RateLimited,
                Reason::coded("files_rate_limited",
                              "You are sending a lot of files, so the server is slowing down for a moment."));
        }
        const QString hash = files::checkedHash(request.piece.hash);
        if (request.method == sync::FileRequest::Put) {
            return put(member, request.piece);
        }
        return m_community.read({}, [&](Reader& reader) {
            files::requireMaySee(reader.db, member, hash);
            if (isDamaged(reader.db, hash)) {
                throw Failure(Error::NotFound, files::damagedFile().reason);
            }
            return files::readPiece(reader.db, hash, request.piece.offset);
        });
    });
}

files::Piece FileService::put(RowId member, const files::Piece& piece) {
    qint64 size = piece.size;
    std::optional<qint64> received;
    m_community.write([&](Transaction& tx) {
        // Anyone else sends every byte, and is not told that the server had them.
        if (size == 0 || (files::maySee(tx.db, member, piece.hash) && files::sizeOf(tx.db, piece.hash) &&
                          !isDamaged(tx.db, piece.hash))) {
            files::requireMaySee(tx.db, member, piece.hash);
            received = size = files::sizeOf(tx.db, piece.hash).value_or(0);
        } else {
            requireRoom(tx, m_policy, member, piece);
            received = files::receive(tx, member, piece);
        }
        if (received == size) {
            m_verdicts.remove(piece.bytes.isEmpty() ? QString() : piece.hash);
            files::own(tx, member, piece.hash); // or it could be deleted before the command that names it
        }
    });
    if (!received) {
        throw Failure(Error::Invalid,
                      Reason::coded("hash_mismatch", "The file that was sent does not match its hash."));
    }
    return {piece.hash, size, *received};
}

bool FileService::isDamaged(Database& db, const QString& hash) {
    constexpr qint64 anHour = qint64{60} * 60 * 1000;
    if (const qint64 hour = m_community.now() / anHour; std::exchange(m_hour, hour) != hour) {
        m_verdicts.clear();
    }
    if (!m_verdicts.contains(hash)) {
        m_verdicts[hash] = files::isDamaged(db, hash);
    }
    return m_verdicts[hash];
}

void requireRoom(Transaction& tx, const Policy& policy, RowId member, const files::Piece& piece) {
    files::requireFittingSize(piece.size);
    const qint64 owned = tx.db.number(
        "SELECT sum(size) FROM file_owners o JOIN files f ON f.id = o.file WHERE o.member = ?", {member});
    const qint64 arriving = tx.db.number(
        "SELECT sum(size) FROM files WHERE sender = ? AND sender <> 0 AND hash <> ?", {member, piece.hash});
    if (owned + arriving + piece.size > policy.fileQuota) {
        throw Failure(Error::TooLarge,
                      Reason::coded("quota_exceeded",
                                    "Your files would pass the %1 MiB that this server keeps for "
                                    "each member. Deleting posts frees their space within a day.")
                          .arg(policy.fileQuota / files::mebibyte));
    }
}

} // namespace belfry::server
