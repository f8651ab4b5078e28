#include "backend/events/calendar.h"
#include "backend/events/events.h"
#include "backend/requests/registry.h"

namespace belfry {

// The names in answers are a promise to scripts: add to them, and rename none.

QJsonObject toJson(const Event& event) {
    return withoutEmptyTexts({{"starts", isoTime(event.starts)},
                              {"ends", isoTime(event.ends)},
                              {"place", event.place},
                              {"yes", event.yes},
                              {"maybe", event.maybe},
                              {"no", event.no},
                              {"my_answer", nameOf(event.myAnswer)}});
}

QJsonObject toJson(const Guests& guests) {
    return {{"yes", handlesOf(guests.yes)}, {"maybe", handlesOf(guests.maybe)}, {"no", handlesOf(guests.no)}};
}

QJsonObject toJson(const Calendar& calendar) {
    return {{"ics", QString::fromUtf8(calendar.bytes)}};
}

namespace events {

void declareRequests(RequestRegistry& registry) {
    registry.addCommands<EditEvent, SetRsvp>();
    registry.addQueries<ListRsvps, ExportEvents>();
}

} // namespace events

} // namespace belfry
