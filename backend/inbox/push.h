#pragma once

#include "backend/inbox/inbox.h"

namespace belfry {

/// How a new inbox item is announced.
struct Push {
    QString item;
    QString title;
    QString content;
    QString contentPath;
    std::optional<InboxType> type; ///< None for what is no inbox item.
};

/// Who did what: "kit replied to a topic you follow".
QString headlineFor(const InboxItem& item, const QString& actors);

/// `/topics/ID`, `/topics/ID#REPLY`, `/messages/HANDLE` or `/members/HANDLE`.
QString pathOf(const InboxItem& item);

/// The same for a browser, which does not send what follows `#`. Opening it reads the item.
QString pagePathOf(const InboxItem& item);

Push pushFor(const InboxItem& item);

/// The unread items that reached this copy after some point. On a replica that may be long after their date.
struct Arrivals {
    std::vector<Push> pushes; ///< The newest few, oldest first.
    int count = 0;
    qint64 position = 0; ///< Where to ask from next time.
};

/// The arrivals of some types alone. They are for the desktop's own popups, which have room for more of the
/// text.
struct ChosenArrivals : Arrivals {
    static ChosenArrivals after(Reader& reader, qint64 position, const QList<InboxType>& chosen,
                                int mostPushes);

    QList<InboxType> types; ///< Those of which any arrived.
};

Arrivals arrivalsAfter(Reader& reader, qint64 position, int mostPushes);
/// The position from which only what has yet to come counts as arriving.
qint64 lastArrival(Database& db);

bool isUnread(Reader& reader, const QString& item);

} // namespace belfry
