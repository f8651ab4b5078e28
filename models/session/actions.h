#pragma once

#include "models/core/backend_client.h"

#include <QtQml/qqmlregistration.h>

namespace belfry {

/// All that a member does with one click. Writing is the Composer's.
class Actions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A session has them.")

public:
    explicit Actions(BackendClient client) : m_client(std::move(client)) {}

    Q_INVOKABLE void likePost(const QString& post, bool on);
    Q_INVOKABLE void likeReply(const QString& reply, bool on);
    Q_INVOKABLE void repost(const QString& post, bool on);
    Q_INVOKABLE void followMember(const QString& handle, bool on);
    Q_INVOKABLE void followChannel(const QString& name, bool on);
    Q_INVOKABLE void followThread(const QString& post, bool on);
    Q_INVOKABLE void block(const QString& handle, bool on);
    Q_INVOKABLE void deletePost(const QString& post);
    Q_INVOKABLE void deleteReply(const QString& reply);
    Q_INVOKABLE void markAnswer(const QString& reply, bool on);
    Q_INVOKABLE void bookmark(const QString& post, bool on);
    Q_INVOKABLE void remind(const QString& post, const QDateTime& time);
    Q_INVOKABLE void clearReminder(const QString& post);
    Q_INVOKABLE void muteThread(const QString& post, bool on);
    Q_INVOKABLE void watchChannel(const QString& name, bool on);
    Q_INVOKABLE void readChannel(const QString& name);
    void readItem(const QString& item) { readItems({item}); }
    Q_INVOKABLE void readItems(const QStringList& items);
    Q_INVOKABLE void unreadItem(const QString& item);
    Q_INVOKABLE void readAll();
    Q_INVOKABLE void dismissItems(const QStringList& items);
    Q_INVOKABLE void retryRefused(const QString& item);
    Q_INVOKABLE void discardRefused(const QString& item);
    Q_INVOKABLE void copy(const QString& text);

    /// Reads "2030-01-31 9:00" as a local time. Anything else gives an invalid one.
    Q_INVOKABLE static QDateTime timeFrom(const QString& text);

    /// Takes back what the last `done` offered to.
    Q_INVOKABLE void undo();

    // These come from a dialog, which stays open until `formAccepted` or shows `formRefused`.
    Q_INVOKABLE void createChannel(const QString& name, bool isPrivate = false);
    Q_INVOKABLE void editProfile(const QString& name, const QString& bio);
    Q_INVOKABLE void renameCommunity(const QString& name);

    /// For a command whose effect speaks for itself.
    void perform(const Command& command);
    void perform(const Command& command, const QString& message, const std::optional<Command>& undoing = {});
    void submitForm(std::vector<Command> commands, const QString& message = {});

    // For what other parts of the session have to tell the member.
    void showMessage(const QString& message) { emit done(message, false); }
    void showError(const QString& message) { emit failed(message); }

signals:
    void done(const QString& message, bool canUndo);
    void failed(const QString& message);
    void formAccepted();
    void formRefused(const QString& message);

private:
    void changeOutbox(const auto& request);

    BackendClient m_client;
    std::optional<Command> m_undoing;
};

} // namespace belfry
