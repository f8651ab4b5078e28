#include "app/ctl/personal_commands.h"

namespace belfry::ctl {

QJsonObject bookmark(Invocation& call) {
    return call.act("bookmark.set", {{"post", call.argument(0)}, {"on", !call.has("undo")}});
}

QJsonObject bookmarks(Invocation& call) {
    return call.act("bookmark.list", call.paged());
}

QJsonObject remind(Invocation& call) {
    if (call.argument(1).isEmpty() != call.has("undo")) {
        throw Failure(Error::Invalid, "Give a time, or else --undo.");
    }
    return call.act("reminder.set",
                    {{"post", call.argument(0)}, {"at", call.has("undo") ? QJsonValue() : call.argument(1)}});
}

QJsonObject reminders(Invocation& call) {
    return call.act("reminder.list", call.paged());
}

QJsonObject watch(Invocation& call) {
    return call.act("watch.set", {{"channel", call.argument(0)}, {"on", !call.has("undo")}});
}

QJsonObject mute(Invocation& call) {
    if (!QStringList{"post", "word"}.contains(call.argument(0))) {
        throw Failure(Error::Invalid, "You can mute a “post” or a “word”.");
    }
    return call.act("mute.set", {{call.argument(0), call.argument(1)}, {"on", !call.has("undo")}});
}

} // namespace belfry::ctl
