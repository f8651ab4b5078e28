#include "backend/cli/subcommand.h"

namespace belfry::answers {

namespace {

QJsonObject runAccept(cli::CommandLine& call) {
    return call.act("answer.set", {{"reply", call.argument(0)}, {"on", !call.has("undo")}});
}

} // namespace

void declareSubcommands(cli::Subcommands& all) {
    all.push_back(
        {"accept", "REPLY", "Mark a reply as the answer to its post", {cli::undoOption()}, runAccept});
}

} // namespace belfry::answers
