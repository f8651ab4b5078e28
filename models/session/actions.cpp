#include "models/session/actions.h"

#include "backend/community/outbox.h"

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
    perform(SetRepost{{post}, on}, on ? tr("Reposted to your followers") : tr("Repost taken back"),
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
            on ? tr("You will hear of new replies") : tr("You no longer follow this thread"),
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

void Actions::readItem(const QString& item) {
    perform(ReadInbox{ReadInbox::Items{{item}}});
}

void Actions::readAll() {
    perform(ReadInbox{ReadInbox::All{}});
}

void Actions::dismissItem(const QString& item) {
    perform(DeleteInboxItem{item});
}

void Actions::changeOutbox(const auto& request) {
    m_client.backend.write(
        this, [request](Transaction& tx) { return request.apply(tx, Actor(tx.db, {})); },
        [this](const Result<Outcome>& result) {
            if (!result) {
                emit failed(result.failure().message);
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

void Actions::undo() {
    if (const auto undoing = std::exchange(m_undoing, {})) {
        perform(*undoing);
    }
}

void Actions::createChannel(const QString& name) {
    const QString typed = name.trimmed();
    const QString bare = (typed.startsWith('#') ? typed.mid(1) : typed).simplified();
    submitForm({CreateChannel{bare}, SetFollow{ChannelName{bare}}});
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
    m_client.submit(this, {command}, [=, this](const Result<Outcome>& result) {
        if (!result) {
            emit failed(result.failure().message);
        } else if (!message.isEmpty()) {
            m_undoing = undoing;
            emit done(message, undoing.has_value());
        }
    });
}

void Actions::submitForm(std::vector<Command> commands) {
    m_client.submit(this, std::move(commands), [this](const Result<Outcome>& result) {
        result ? emit formAccepted() : emit formRefused(result.failure().message);
    });
}

} // namespace belfry
