#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"

namespace belfry::scheduling {

namespace {

using namespace cli;

QJsonObject runScheduled(CommandLine& call) {
    return call.has("cancel") ? call.act("schedule.cancel", {{"post", call.option("cancel")}})
                              : call.act("schedule.list", call.paged());
}

QString showScheduled(const QJsonObject& answer) {
    if (!answer.contains("items")) {
        return "Cancelled.";
    }
    return listed(answer, "Nothing is scheduled.", [](const QJsonObject& post) {
        return filled(post.contains("message") ? "{at}  {id}  not posted: {message}\n" : "{at}  {id}\n",
                      post) +
               indented(filled("{title}\n{body}", post));
    });
}

QJsonObject runReschedule(CommandLine& call) {
    return call.act("schedule.set", {{"post", call.argument(0)}, {"at", call.argument(1)}});
}

} // namespace

void declareSubcommands(Subcommands& all) {
    all.push_back({"scheduled", "", "List your scheduled posts",
                   QList<QCommandLineOption>{{"cancel", "Cancel this one instead", "POST"}} + pagingOptions(),
                   runScheduled, showScheduled});
    all.push_back({"reschedule", "POST TIME", "Give a scheduled post another time", {}, runReschedule});
}

} // namespace belfry::scheduling
