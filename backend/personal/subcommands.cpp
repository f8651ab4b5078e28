#include "backend/cli/display.h"
#include "backend/cli/subcommand.h"

namespace belfry::personal {

namespace {

using namespace cli;

QJsonObject runBookmark(CommandLine& call) {
    return call.act("bookmark.set", {{"post", call.argument(0)}, {"on", !call.has("undo")}});
}

QJsonObject runBookmarks(CommandLine& call) {
    return call.act("bookmark.list", call.paged());
}

QJsonObject runRemind(CommandLine& call) {
    if (call.argument(1).isEmpty() != call.has("undo")) {
        throw Failure(Error::Invalid, "Give a time, or else --undo.");
    }
    return call.act("reminder.set",
                    {{"post", call.argument(0)}, {"at", call.has("undo") ? QJsonValue() : call.argument(1)}});
}

QJsonObject runReminders(CommandLine& call) {
    return call.act("reminder.list", call.paged());
}

QString showReminders(const QJsonObject& answer) {
    return listed(answer, "No reminders.", std::bind_front(filled, "{at}  {post}"));
}

QJsonObject runReadChannel(CommandLine& call) {
    return call.act("channel.read", {{"channel", call.argument(0)}});
}

QJsonObject runMute(CommandLine& call) {
    if (!QStringList{"post", "word"}.contains(call.argument(0))) {
        throw Failure(Error::Invalid, "You can mute a “post” or a “word”.");
    }
    return call.act("mute.set", {{call.argument(0), call.argument(1)}, {"on", !call.has("undo")}});
}

} // namespace

void declareSubcommands(Subcommands& all) {
    all.push_back({"bookmark", "POST", "Bookmark a post", {undoOption()}, runBookmark});
    all.push_back({"bookmarks", "", "List your bookmarks", pagingOptions(), runBookmarks, showPosts});
    all.push_back({"remind",
                   "POST [TIME]",
                   "Be reminded of a post at a time such as 2030-05-01T09:00",
                   {undoOption()},
                   runRemind});
    all.push_back({"reminders", "", "List your reminders", pagingOptions(), runReminders, showReminders});
    all.push_back({"read-channel", "NAME", "Mark a channel as read", {}, runReadChannel});
    all.push_back({"mute", "post|word NAME", "Mute a thread or a word", {undoOption()}, runMute});
}

} // namespace belfry::personal
