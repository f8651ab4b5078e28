#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"

namespace belfry::timeline {

namespace {

using namespace cli;

QJsonObject runTimeline(CommandLine& call) {
    QJsonObject page = call.act("timeline.list", call.paged());
    QJsonArray posts;
    for (const auto& item : page["items"].toArray()) {
        QVariantMap entry = item.toObject().toVariantMap();
        entry.insert(call.ask("post.get", {{"post", entry["post"].toString()}}).toVariantMap());
        posts << QJsonObject::fromVariantMap(entry);
    }
    const QJsonObject counts = call.act("timeline.counts", {});
    page["items"] = posts;
    page["total"] = counts["total"];
    page["new"] = counts["new"];
    if (call.has("mark-read")) {
        call.act("timeline.mark", {});
    }
    return page;
}

QString showTimeline(const QJsonObject& answer) {
    return filled("{new} new of {total}\n", answer) +
           listed(answer, "Follow a member or a channel to fill it.", inBrief);
}

} // namespace

void declareSubcommands(Subcommands& all) {
    all.push_back({"timeline", "", "Show your home timeline",
                   QList<QCommandLineOption>{{"mark-read", "Mark all of Home as seen"}} + pagingOptions(),
                   runTimeline, showTimeline});
}

} // namespace belfry::timeline
