#include "models/polls/poll_row.h"

namespace belfry {

PollRow PollRow::from(const Poll& poll) {
    PollRow row{.myChoices = poll.myChoices,
                .voters = poll.voters,
                .multiple = poll.multiple,
                .anonymous = poll.anonymous,
                .closed = poll.closed,
                .hasEnd = poll.closes.isValid(),
                .closes = poll.closes};
    for (const Poll::Option& option : poll.options) {
        row.options << option.text;
        row.votes << option.votes;
    }
    return row;
}

} // namespace belfry
