#pragma once

#include <QIcon>

namespace belfry {

/// "1" to "99", then "99+".
QString badgeText(int unread);

/// Belfry's icon with the unread count on it, painted afresh at whatever size is asked for.
QIcon badgeIcon(int unread);

} // namespace belfry
