#include "backend/core/field_writer.h"
#include "backend/requests/registry.h"
#include "backend/scheduling/scheduling.h"

namespace belfry {

QJsonObject toJson(const ScheduledPost& scheduled) {
    FieldWriter writer{
        withoutEmptyTexts({{"at", isoTime(scheduled.at)}, {"message", scheduled.refusal.english()}})};
    CreatePost(scheduled.post).fields(writer);
    return writer.json;
}

namespace scheduling {

void declareRequests(RequestRegistry& registry) {
    registry.addCommands<SchedulePost, Reschedule, CancelScheduled>();
    registry.addQueries<ListScheduled>();
}

} // namespace scheduling

} // namespace belfry
