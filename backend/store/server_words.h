#pragma once

#include <QString>

namespace belfry {

/// A server answers everyone in English. This gives its message in the user's language, if it is one that
/// this version could have made itself.
QString inOwnLanguage(const QString& message);

} // namespace belfry
