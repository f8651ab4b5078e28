#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"

namespace belfry::reactions {

namespace {

using namespace cli;

QJsonObject runReact(CommandLine& call) {
    return call.act("reaction.set", {{call.kindOf(call.argument(0)), call.argument(0)},
                                     {"emoji", call.argument(1)},
                                     {"on", !call.has("undo")}});
}

QJsonObject runReactions(CommandLine& call) {
    return call.ask("reaction.list", {{call.kindOf(call.argument(0)), call.argument(0)}});
}

QString showReactions(const QJsonObject& answer) {
    return listed(answer, "No reactions.", [](const QJsonObject& reaction) {
        return filled("{emoji} {count}  ", reaction) + handlesIn(reaction["members"]);
    });
}

} // namespace

void declareSubcommands(Subcommands& all) {
    all.push_back({"react", "ID EMOJI", "React to a post, a reply or a message", {undoOption()}, runReact});
    all.push_back({"reactions",
                   "ID",
                   "List who reacted to a post, a reply or a message",
                   {},
                   runReactions,
                   showReactions});
}

} // namespace belfry::reactions
