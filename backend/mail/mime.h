#pragma once

#include "backend/mail/queue.h"

namespace belfry::mail {

/// The message as RFC 5322 has it. All text that members chose is in Base64, so none of it can begin a
/// header.
QByteArray mimeOf(const Job& job, const QString& senderName, const QString& senderAddress);

} // namespace belfry::mail
