#include "backend/polls/subcommands.h"

#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"

#include <QJsonArray>

namespace belfry::polls {

namespace {

using namespace cli;

QJsonObject runVote(CommandLine& call) {
    if (call.argument(1).isEmpty() != call.has("undo")) {
        throw Failure(Error::Invalid, "Give the numbers of your choices, or else --undo.");
    }
    QJsonArray choices;
    for (const QString& choice : call.argument(1).split(',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const int number = choice.toInt(&isNumber);
        choices << (isNumber ? QJsonValue(number) : choice);
    }
    return call.act("poll.vote", {{"post", call.argument(0)}, {"choices", choices}});
}

QJsonObject runClosePoll(CommandLine& call) {
    return call.act("poll.close", {{"post", call.argument(0)}});
}

QJsonObject runVoters(CommandLine& call) {
    return call.ask("poll.voters", {{"post", call.argument(0)}});
}

QString showVoters(const QJsonObject& answer) {
    return listed(answer, {}, [](const QJsonObject& option) {
        return filled("{text}: ", option) + handlesIn(option["members"]);
    });
}

} // namespace

QList<QCommandLineOption> pollOptions() {
    return {{"option", "One option of a poll; give it at least twice", "TEXT"},
            {"multiple", "Voters may choose several options"},
            {"anonymous", "Nobody sees who voted for what"},
            {"closes", "When the poll closes, such as 2030-05-01T09:00", "TIME"}};
}

QJsonValue givenPoll(CommandLine& call) {
    if (std::ranges::none_of(pollOptions(),
                             [&](const QCommandLineOption& one) { return call.has(one.names().first()); })) {
        return {};
    }
    return QJsonObject{{"options", QJsonArray::fromStringList(call.options("option"))},
                       {"multiple", call.has("multiple")},
                       {"anonymous", call.has("anonymous")},
                       {"closes", call.option("closes")}};
}

QString showPollOf(const QJsonObject& post) {
    const QJsonObject poll = post["poll"].toObject();
    if (poll.isEmpty()) {
        return {};
    }
    QString lines;
    for (int index = 0; const auto& option : poll["options"].toArray()) {
        const bool isMine = poll["my_choices"].toArray().contains(index);
        lines += QString("[%1] %2. ").arg(isMine ? 'x' : ' ').arg(index++) +
                 filled("{text}: {votes}\n", option.toObject());
    }
    const QString end =
        poll.contains("closed") ? " · closed" : (poll.contains("closes") ? " · closes {closes}" : "");
    return indented(lines + filled("voters {voters}" + end, poll)) + '\n';
}

void declareSubcommands(Subcommands& all) {
    all.push_back({"vote",
                   "POST [NUMBER,NUMBER]",
                   "Vote in a poll; its options count from 0",
                   {undoOption()},
                   runVote});
    all.push_back({"close-poll", "POST", "End the voting", {}, runClosePoll});
    all.push_back({"voters", "POST", "List who voted for what", {}, runVoters, showVoters});
}

} // namespace belfry::polls
