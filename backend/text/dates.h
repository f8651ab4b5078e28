#pragma once

#include <QDateTime>

namespace belfry::text {

/// A date as ISO 8601 or RFC 822 spell it, in UTC unless it says otherwise. Anything else gives an invalid
/// one.
QDateTime parseDate(const QString& text);

} // namespace belfry::text
