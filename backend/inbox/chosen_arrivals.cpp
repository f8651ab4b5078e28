#include "backend/inbox/chosen_arrivals.h"

namespace belfry {

ChosenArrivals ChosenArrivals::after(Reader& reader, qint64 position, const QList<InboxType>& chosen,
                                     int mostPushes) {
    Listing arrived{.key = "uuid",
                    .from = "inbox_items",
                    .condition = "member = ? AND deleted = 0 AND is_read = 0 AND id > ?",
                    .values = {reader.me.id(), position}};
    const auto countOf = [&](const Listing& listing) {
        return int(
            reader.db.number("SELECT count(*) FROM inbox_items WHERE " + listing.condition, listing.values));
    };
    ChosenArrivals arrivals;
    arrivals.position = reader.db.number("SELECT max(id) FROM inbox_items");
    if (countOf(arrived) == 0) {
        return arrivals;
    }
    for (const InboxType type : inboxTypes) {
        Listing ofType = arrived;
        ofType.narrow("type = ?", {nameOf(type)});
        if (!chosen.contains(type)) {
            arrived.narrow("type <> ?", {nameOf(type)});
        } else if (const int count = countOf(ofType); count > 0) {
            arrivals.count += count;
            arrivals.types << type;
        }
    }
    for (const Entry& entry : arrived.fetch(reader.db, {.limit = mostPushes}).entries) {
        arrivals.pushes.insert(arrivals.pushes.begin(), pushFor(ListInbox::item(reader, entry)));
    }
    return arrivals;
}

} // namespace belfry
