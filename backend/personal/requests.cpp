#include "backend/channels/channels.h"
#include "backend/personal/bookmarks.h"
#include "backend/personal/channel_marks.h"
#include "backend/personal/muting.h"
#include "backend/personal/thread_state.h"
#include "backend/requests/registry.h"

namespace belfry {

// The names in answers are a promise to scripts: add to them, and rename none.

QJsonObject toJson(const ThreadState& state) {
    return withoutEmptyTexts({{"new", state.isNew},
                              {"unread_replies", state.unreadReplies},
                              {"first_unread", state.firstUnread},
                              {"bookmarked", state.bookmarked},
                              {"muted", state.muted},
                              {"reminder", isoTime(state.reminder)}});
}

QJsonObject toJson(const Reminder& reminder) {
    return {{"post", reminder.post}, {"at", isoTime(reminder.at)}};
}

QJsonObject toJson(const MutedWords& muted) {
    return {{"words", QJsonArray::fromStringList(muted.words)}};
}

namespace personal {

void declareRequests(RequestRegistry& registry) {
    registry.addCommands<ReadThread, ReadChannel, SetBookmark, SetReminder, SetMute>();
    registry.addQueries<GetThreadState, ListBookmarks, ListReminders, ListMutedWords>();
    registry.extend<Channel>([](Reader& reader, QJsonObject& record) {
        const RowId me = reader.me.idOrZero();
        if (const int unread =
                me == 0 ? 0
                        : unreadThreadsIn(reader.db, me,
                                          find(reader.db, reader.me, ChannelName{record["name"].toString()}));
            unread > 0) {
            record["unread"] = unread;
        }
    });
}

} // namespace personal

} // namespace belfry
