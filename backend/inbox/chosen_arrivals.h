#pragma once

#include "backend/inbox/push.h"

namespace belfry {

/// The arrivals of some types alone. They are read in push.cpp, like the rest.
struct ChosenArrivals : Arrivals {
    static ChosenArrivals after(Reader& reader, qint64 position, const QList<InboxType>& chosen,
                                int mostPushes);

    QList<InboxType> types; ///< Those of which any arrived.
};

} // namespace belfry
