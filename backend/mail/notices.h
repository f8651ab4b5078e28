#pragma once

#include "backend/mail/queue.h"
#include "backend/requests/request.h"

namespace belfry::mail {

// The mail that tells a member what they have missed.

enum class Notice { Unread, Digest };

struct DueNotice {
    Notice notice = Notice::Unread;
    RowId member = 0;
    QString handle;
    qint64 after = 0; ///< The position up to which they have been told.
};

/// `delay` is how long an inbox item stays unread before it is mailed.
std::vector<DueNotice> dueNotices(Database& db, qint64 now, std::chrono::milliseconds delay);

struct WrittenNotice {
    DueNotice due;
    qint64 upTo = 0;
    std::optional<Mail> mail; ///< Nothing, if there is nothing to tell.
};

/// The reader is its member.
WrittenNotice writeNotice(Reader& reader, const DueNotice& due);

/// Does nothing if another node was first, or the member's settings have changed since.
void queueNotice(Transaction& tx, const WrittenNotice& notice);

} // namespace belfry::mail
