#include "models/session/actions.h"

#include "backend/answers/answers.h"
#include "backend/channels/channels.h"
#include "backend/inbox/inbox.h"
#include "backend/members/follows.h"
#include "backend/members/members.h"
#include "backend/members/settings.h"
#include "backend/outbox/outbox.h"
#include "backend/personal/bookmarks.h"
#include "backend/personal/channel_marks.h"
#include "backend/personal/muting.h"
#include "backend/posts/likes.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"

#include <QClipboard>
#include <QGuiApplication>

namespace belfry {

void Actions::likePost(const QString& post, bool on) {
    perform(SetLike{PostId{post}, on});
}

void Actions::likeReply(const QString& reply, bool on) {
    perform(SetLike{ReplyId{reply}, on});
}

void Actions::repost(const QString& post, bool on) {
    perform(SetRepost{{post}, on}, on ? tr("Reposted to your followers") : tr("Repost undone"),
            SetRepost{{post}, !on});
}

void Actions::followMember(const QString& handle, bool on) {
    perform(SetFollow{Handle{handle}, on}, on ? QString() : tr("You no longer follow @%1").arg(handle),
            SetFollow{Handle{handle}, !on});
}

void Actions::followChannel(const QString& name, bool on) {
    perform(SetFollow{ChannelName{name}, on}, on ? QString() : tr("You no longer follow #%1").arg(name),
            SetFollow{ChannelName{name}, !on});
}

void Actions::followThread(const QString& post, bool on) {
    perform(SetFollow{PostId{post}, on},
            on ? tr("You will be notified of new replies") : tr("You no longer follow this thread"),
            SetFollow{PostId{post}, !on});
}

void Actions::block(const QString& handle, bool on) {
    perform(SetBlock{{handle}, on}, (on ? tr("Blocked @%1") : tr("Unblocked @%1")).arg(handle));
}

void Actions::deletePost(const QString& post) {
    perform(DeletePost{{post}}, tr("Post deleted"));
}

void Actions::deleteReply(const QString& reply) {
    perform(DeleteReply{{reply}}, tr("Reply deleted"));
}

void Actions::markAnswer(const QString& reply, bool on) {
    perform(SetAnswer{{reply}, on}, on ? tr("Marked as the answer") : tr("No longer marked as the answer"),
            SetAnswer{{reply}, !on});
}

void Actions::bookmark(const QString& post, bool on) {
    perform(SetBookmark{{post}, on}, on ? tr("Bookmarked") : tr("Bookmark removed"),
            SetBookmark{{post}, !on});
}

void Actions::remind(const QString& post, const QDateTime& time) {
    perform(SetReminder{{post}, time}, tr("Reminder set"));
}

void Actions::clearReminder(const QString& post) {
    perform(SetReminder{{post}}, tr("Reminder removed"));
}

void Actions::muteThread(const QString& post, bool on) {
    perform(SetMute{PostId{post}, on},
            on ? tr("Muted. You will still be notified if someone mentions you.") : tr("No longer muted"),
            SetMute{PostId{post}, !on});
}

void Actions::watchChannel(const QString& name, bool on) {
    perform(SetWatch{{name}, on},
            (on ? tr("You will be notified of every post in #%1")
                : tr("You will no longer be notified of posts in #%1"))
                .arg(name),
            SetWatch{{name}, !on});
}

void Actions::readChannel(const QString& name) {
    perform(ReadChannel{{name}});
}

void Actions::readItems(const QStringList& items) {
    perform(ReadInbox{ReadInbox::Items{items}});
}

void Actions::unreadItem(const QString& item) {
    perform(UnreadInbox{item});
}

void Actions::readAll() {
    perform(ReadInbox{ReadInbox::All{}});
}

void Actions::dismissItems(const QStringList& items) {
    for (const QString& item : items) {
        perform(DeleteInboxItem{item});
    }
}

void Actions::changeOutbox(const auto& request) {
    m_client.backend.write(
        this, [request](Transaction& tx) { return request.apply(tx, Actor(tx.db, {})); },
        [this](const Result<CommandResult>& result) {
            if (!result) {
                emit failed(result.failure().message());
            }
        });
}

void Actions::retryRefused(const QString& item) {
    changeOutbox(RetryRefused{item});
}

void Actions::discardRefused(const QString& item) {
    changeOutbox(DiscardRefused{item});
}

void Actions::copy(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    emit done(tr("Copied"), false);
}

QDateTime Actions::timeFrom(const QString& text) {
    return QDateTime::fromString(text.simplified(), "yyyy-M-d H:mm");
}

void Actions::undo() {
    if (const auto undoing = std::exchange(m_undoing, {})) {
        perform(*undoing);
    }
}

void Actions::createChannel(const QString& name, bool isPrivate) {
    const QString typed = name.trimmed();
    const QString bare = (typed.startsWith('#') ? typed.mid(1) : typed).simplified();
    // A private channel's members follow it anyway.
    submitForm(isPrivate ? std::vector<Command>{CreateChannel{bare, true}}
                         : std::vector<Command>{CreateChannel{bare}, SetFollow{ChannelName{bare}}});
}

void Actions::editProfile(const QString& name, const QString& bio) {
    submitForm({EditProfile{name, bio}});
}

void Actions::renameCommunity(const QString& name) {
    submitForm({SetSettings{.communityName = name}});
}

void Actions::perform(const Command& command) {
    perform(command, {});
}

void Actions::perform(const Command& command, const QString& message, const std::optional<Command>& undoing) {
    m_client.submit(this, {command}, [=, this](const Result<CommandResult>& result) {
        if (!result) {
            emit failed(result.failure().message());
        } else if (!message.isEmpty()) {
            m_undoing = undoing;
            emit done(message, undoing.has_value());
        }
    });
}

void Actions::submitForm(std::vector<Command> commands, const QString& message) {
    m_client.submit(this, std::move(commands), [this, message](const Result<CommandResult>& result) {
        if (result) {
            emit formAccepted();
        } else {
            emit formRefused(result.failure().message());
        }
        if (result && !message.isEmpty()) {
            emit done(message, false);
        }
    });
}

} // namespace belfry
