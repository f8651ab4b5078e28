#pragma once

#include "backend/messages/conversations.h"
#include <QtQml/qqmlregistration.h>

namespace belfry {

struct MessageRow {
    Q_GADGET
    QML_VALUE_TYPE(messageRow)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString author MEMBER author CONSTANT)
    Q_PROPERTY(QString authorName MEMBER authorName CONSTANT)
    Q_PROPERTY(QString body MEMBER body CONSTANT)
    Q_PROPERTY(QString version MEMBER version CONSTANT)
    Q_PROPERTY(QVariantList blocks MEMBER blocks CONSTANT)
    Q_PROPERTY(QDateTime created MEMBER created CONSTANT)
    Q_PROPERTY(bool edited MEMBER edited CONSTANT)
    Q_PROPERTY(bool mine MEMBER mine CONSTANT)
    Q_PROPERTY(bool folded MEMBER folded CONSTANT)
    Q_PROPERTY(bool unsent MEMBER unsent CONSTANT)
    Q_PROPERTY(QString waitingItem MEMBER waitingItem CONSTANT)
    Q_PROPERTY(QVariantList files MEMBER files CONSTANT)
    Q_PROPERTY(QString replyTo MEMBER replyTo CONSTANT)
    Q_PROPERTY(QString answered MEMBER answered CONSTANT)
    Q_PROPERTY(bool startsDay MEMBER startsDay CONSTANT)
    Q_PROPERTY(bool startsRun MEMBER startsRun CONSTANT)
    Q_PROPERTY(QString authorRole MEMBER authorRole CONSTANT)
    Q_PROPERTY(QVariantList reactions MEMBER reactions CONSTANT)

public:
    static MessageRow from(Reader& reader, const Message& message, const std::optional<Message>& previous);

    QString id;
    QString author;
    QString authorName;
    QString body;
    QString version;
    QVariantList blocks;
    QDateTime created;
    bool edited = false;
    bool mine = false;
    bool folded = false;
    bool unsent = false;
    QString waitingItem; ///< In the outbox, while sending it can still be cancelled.
    QVariantList files;
    QString replyTo;
    QString answered; ///< Whose message it answers, and how that begins.
    bool startsDay = false;
    bool startsRun = false; ///< It does not follow soon after another by its author.
    QString authorRole;
    QVariantList reactions;
};

struct ConversationRow {
    Q_GADGET
    QML_VALUE_TYPE(conversationRow)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(bool isGroup MEMBER isGroup CONSTANT)
    Q_PROPERTY(bool isWithSelf MEMBER isWithSelf CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(int members MEMBER members CONSTANT)
    Q_PROPERTY(QString excerpt MEMBER excerpt CONSTANT)
    Q_PROPERTY(QDateTime created MEMBER created CONSTANT)
    Q_PROPERTY(int unread MEMBER unread CONSTANT)
    Q_PROPERTY(bool muted MEMBER muted CONSTANT)
    Q_PROPERTY(bool archived MEMBER archived CONSTANT)
    Q_PROPERTY(QString givenName MEMBER givenName CONSTANT)
    Q_PROPERTY(bool unconfirmed MEMBER unconfirmed CONSTANT)
    Q_PROPERTY(QString staffRole MEMBER staffRole CONSTANT)

public:
    static ConversationRow from(Reader& reader, const Conversation& conversation);

    QString key; ///< The other member's handle, or a group's id.
    QString id;
    bool isGroup = false;
    bool isWithSelf = false;
    QString name;
    int members = 0;
    QString excerpt;
    QDateTime created;
    int unread = 0;
    bool muted = false;
    bool archived = false;
    QString givenName; ///< Empty where `name` lists the members.
    bool unconfirmed = false;
    QString staffRole; ///< Of the other of two.
};

} // namespace belfry
