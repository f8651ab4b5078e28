#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"

#include <QJsonArray>

namespace belfry::feeds {

namespace {

using namespace cli;

QJsonObject runAddFeed(CommandLine& call) {
    return call.act("feed.add", {{"url", call.argument(0)},
                                 {"channel", call.argument(1).isEmpty() ? QJsonValue() : call.argument(1)}});
}

QJsonObject runFeeds(CommandLine& call) {
    if (call.has("opml")) {
        return call.act("feed.export", {});
    }
    if (call.has("remove")) {
        call.act("feed.remove",
                 {{call.option("remove").toString().contains('/') ? "url" : "feed", call.option("remove")}});
    }
    if (call.has("refresh")) {
        call.ask("feed.refresh", {});
    }
    return call.ask("feed.list", {});
}

QString showFeeds(const QJsonObject& answer) {
    if (answer.contains("opml")) {
        return answer["opml"].toString().trimmed();
    }
    return listed(answer, "No feeds.", [](const QJsonObject& feed) {
        return filled("#{channel}  {id}  {title}  {url}", feed).trimmed() +
               (feed.contains("error") ? '\n' + indented(feed["error"].toString()) : QString());
    });
}

} // namespace

void declareSubcommands(Subcommands& all) {
    all.push_back(
        {"add-feed", "URL [CHANNEL]", "Have a feed's entries posted in a channel", {}, runAddFeed, showId});
    all.push_back({"feeds",
                   "",
                   "List the feeds",
                   {{"refresh", "Fetch them all first"},
                    {"remove", "Stop fetching one, and keep its posts", "ID|URL"},
                    {"opml", "Print them as OPML"}},
                   runFeeds,
                   showFeeds});
}

} // namespace belfry::feeds
