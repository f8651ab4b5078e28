#include "backend/polls/polls.h"
#include "backend/requests/registry.h"

namespace belfry {

// The names in answers are a promise to scripts: add to them, and rename none.

QJsonObject toJson(const Poll& poll) {
    QJsonArray options;
    for (const Poll::Option& option : poll.options) {
        options << QJsonObject{{"text", option.text}, {"votes", option.votes}};
    }
    QJsonObject json =
        withoutEmptyTexts({{"options", options}, {"voters", poll.voters}, {"closes", isoTime(poll.closes)}});
    if (!poll.myChoices.isEmpty()) {
        QJsonArray choices;
        std::ranges::copy(poll.myChoices, std::back_inserter(choices));
        json["my_choices"] = choices;
    }
    return withFlags(json,
                     {{"multiple", poll.multiple}, {"anonymous", poll.anonymous}, {"closed", poll.closed}});
}

QJsonObject toJson(const std::vector<OptionVoters>& options) {
    QJsonArray items;
    for (const OptionVoters& option : options) {
        items << QJsonObject{{"text", option.text}, {"members", handlesOf(option.members)}};
    }
    return {{"items", items}};
}

namespace polls {

void declareRequests(RequestRegistry& registry) {
    registry.addCommands<Vote, ClosePoll>();
    registry.addQueries<ListVoters>();
}

} // namespace polls

} // namespace belfry
