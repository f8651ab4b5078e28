#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"

namespace belfry::inbox {

namespace {

using namespace cli;

QJsonObject runInbox(CommandLine& call) {
    return call.act("inbox.list", call.paged({{"type", call.option("type")},
                                              {"unread", call.has("unread")},
                                              {"mark_read", call.has("mark-read")}}));
}

QString showInbox(const QJsonObject& answer) {
    return listed(answer, "Nothing in the inbox.", [](const QJsonObject& item) {
        const QString content = item.contains("content") ? ": {content}" : "";
        return filled((item["read"].toBool() ? "  " : "* ") + ("{created}  {title}" + content) +
                          "\n    {content_path}",
                      item);
    });
}

QJsonObject runUnread(CommandLine& call) {
    return call.act("inbox.counts", {});
}

QString showUnread(const QJsonObject& answer) {
    return filled("{total}", answer);
}

QJsonObject runRead(CommandLine& call) {
    return call.act("inbox.read", call.has("type") ? QJsonObject{{"type", call.option("type")}}
                                                   : QJsonObject{{"all", true}});
}

} // namespace

void declareSubcommands(Subcommands& all) {
    all.push_back(
        {"inbox", "", "Show your inbox",
         QList<QCommandLineOption>{
             {"type",
              "Only reply, mention, like, repost, follow, message, post, event, answer or report items",
              "TYPE"},
             {"unread", "Only unread items"},
             {"mark-read", "Mark what is shown as read"}} +
             pagingOptions(),
         runInbox, showInbox});
    all.push_back({"unread", "", "Print how many inbox items are unread", {}, runUnread, showUnread});
    all.push_back(
        {"read",
         "",
         "Mark your whole inbox read",
         {{"type", "Only reply, mention, like, repost, follow, message, post, event, answer or report items",
           "TYPE"}},
         runRead});
}

} // namespace belfry::inbox
