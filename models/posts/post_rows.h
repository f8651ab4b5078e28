#pragma once

#include "backend/posts/post_queries.h"
#include "backend/posts/replies.h"
#include "models/events/event_row.h"
#include "models/polls/poll_row.h"
#include <QtQml/qqmlregistration.h>

namespace belfry {

// What QML is shown of posts and replies. `from` runs on the backend thread, so Markdown is parsed there.

/// The post that another one passes on. It has no author once it is gone.
struct QuoteRow {
    Q_GADGET
    QML_VALUE_TYPE(quoteRow)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString author MEMBER author CONSTANT)
    Q_PROPERTY(QString authorName MEMBER authorName CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString excerpt MEMBER excerpt CONSTANT)

public:
    static QuoteRow from(Reader& reader, const QString& post);

    QString id;
    QString author;
    QString authorName;
    QString title;
    QString excerpt;
};

struct PostRow {
    Q_GADGET
    QML_VALUE_TYPE(postRow)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString author MEMBER author CONSTANT)
    Q_PROPERTY(QString authorName MEMBER authorName CONSTANT)
    Q_PROPERTY(QString body MEMBER body CONSTANT)
    Q_PROPERTY(QString version MEMBER version CONSTANT)
    Q_PROPERTY(QVariantList blocks MEMBER blocks CONSTANT)
    Q_PROPERTY(QDateTime created MEMBER created CONSTANT)
    Q_PROPERTY(bool edited MEMBER edited CONSTANT)
    Q_PROPERTY(QString source MEMBER source CONSTANT)
    Q_PROPERTY(QString licence MEMBER licence CONSTANT)
    Q_PROPERTY(int likes MEMBER likes CONSTANT)
    Q_PROPERTY(bool liked MEMBER liked CONSTANT)
    Q_PROPERTY(bool mine MEMBER mine CONSTANT)
    Q_PROPERTY(bool deletable MEMBER deletable CONSTANT)
    Q_PROPERTY(bool unsent MEMBER unsent CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString excerpt MEMBER excerpt CONSTANT)
    Q_PROPERTY(QString channel MEMBER channel CONSTANT)
    Q_PROPERTY(QDateTime lastReply MEMBER lastReply CONSTANT)
    Q_PROPERTY(int replies MEMBER replies CONSTANT)
    Q_PROPERTY(int reposts MEMBER reposts CONSTANT)
    Q_PROPERTY(double views MEMBER views CONSTANT)
    Q_PROPERTY(bool reposted MEMBER reposted CONSTANT)
    Q_PROPERTY(bool followed MEMBER followed CONSTANT)
    Q_PROPERTY(int unread MEMBER unread CONSTANT)
    Q_PROPERTY(QString repostedBy MEMBER repostedBy CONSTANT)
    Q_PROPERTY(belfry::QuoteRow quoted MEMBER quoted CONSTANT)
    Q_PROPERTY(bool isNew MEMBER isNew CONSTANT)
    Q_PROPERTY(int unreadReplies MEMBER unreadReplies CONSTANT)
    Q_PROPERTY(QString firstUnread MEMBER firstUnread CONSTANT)
    Q_PROPERTY(bool bookmarked MEMBER bookmarked CONSTANT)
    Q_PROPERTY(bool muted MEMBER muted CONSTANT)
    Q_PROPERTY(QString mutedWord MEMBER mutedWord CONSTANT)
    Q_PROPERTY(bool hasReminder MEMBER hasReminder CONSTANT)
    Q_PROPERTY(QDateTime reminder MEMBER reminder CONSTANT)
    Q_PROPERTY(bool pinned MEMBER pinned CONSTANT)
    Q_PROPERTY(bool locked MEMBER locked CONSTANT)
    Q_PROPERTY(bool isPrivate MEMBER isPrivate CONSTANT)
    Q_PROPERTY(bool emptied MEMBER emptied CONSTANT)
    Q_PROPERTY(bool keepsReplies MEMBER keepsReplies CONSTANT)
    Q_PROPERTY(QString closedToMe MEMBER closedToMe CONSTANT)
    Q_PROPERTY(QVariantList files MEMBER files CONSTANT)
    Q_PROPERTY(QString authorRole MEMBER authorRole CONSTANT)
    Q_PROPERTY(QVariantList reactions MEMBER reactions CONSTANT)
    Q_PROPERTY(belfry::PollRow poll MEMBER poll CONSTANT)
    Q_PROPERTY(belfry::EventRow event MEMBER event CONSTANT)
    Q_PROPERTY(QString answer MEMBER answer CONSTANT)

public:
    static PostRow from(Reader& reader, const Post& post);

    QString id;
    QString author;
    QString authorName;
    QString body;
    QString version;
    QVariantList blocks;
    QDateTime created;
    bool edited = false;
    QString source;
    QString licence;
    int likes = 0;
    bool liked = false;
    bool mine = false;
    bool deletable = false;
    bool unsent = false;
    QString title;
    QString excerpt;
    QString channel;
    QDateTime lastReply;
    int replies = 0;
    int reposts = 0;
    double views = 0;
    bool reposted = false;
    bool followed = false;
    int unread = 0;
    QString repostedBy;
    QuoteRow quoted;
    bool isNew = false;
    int unreadReplies = 0;
    QString firstUnread;
    bool bookmarked = false;
    bool muted = false;
    QString mutedWord;
    bool hasReminder = false;
    QDateTime reminder;
    bool pinned = false;
    bool locked = false;
    bool emptied = false;
    bool isPrivate = false;
    bool keepsReplies = false; ///< If I deleted it, it would be emptied.
    QString closedToMe;        ///< Why I cannot reply, if I cannot.
    QVariantList files;
    QString authorRole;
    QVariantList reactions;
    PollRow poll;
    EventRow event;
    QString answer; ///< The accepted reply's id.
};

struct ReplyRow {
    Q_GADGET
    QML_VALUE_TYPE(replyRow)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString author MEMBER author CONSTANT)
    Q_PROPERTY(QString authorName MEMBER authorName CONSTANT)
    Q_PROPERTY(QString body MEMBER body CONSTANT)
    Q_PROPERTY(QString version MEMBER version CONSTANT)
    Q_PROPERTY(QVariantList blocks MEMBER blocks CONSTANT)
    Q_PROPERTY(QDateTime created MEMBER created CONSTANT)
    Q_PROPERTY(bool edited MEMBER edited CONSTANT)
    Q_PROPERTY(QString source MEMBER source CONSTANT)
    Q_PROPERTY(QString licence MEMBER licence CONSTANT)
    Q_PROPERTY(int likes MEMBER likes CONSTANT)
    Q_PROPERTY(bool liked MEMBER liked CONSTANT)
    Q_PROPERTY(bool mine MEMBER mine CONSTANT)
    Q_PROPERTY(bool deletable MEMBER deletable CONSTANT)
    Q_PROPERTY(bool unsent MEMBER unsent CONSTANT)
    Q_PROPERTY(QString replyTo MEMBER replyTo CONSTANT)
    Q_PROPERTY(QString answeredName MEMBER answeredName CONSTANT)
    Q_PROPERTY(bool folded MEMBER folded CONSTANT)
    Q_PROPERTY(QString mutedWord MEMBER mutedWord CONSTANT)
    Q_PROPERTY(QVariantList files MEMBER files CONSTANT)
    Q_PROPERTY(QString authorRole MEMBER authorRole CONSTANT)
    Q_PROPERTY(QVariantList reactions MEMBER reactions CONSTANT)

public:
    static ReplyRow from(Reader& reader, const Reply& reply);

    QString id;
    QString author;
    QString authorName;
    QString body;
    QString version;
    QVariantList blocks;
    QDateTime created;
    bool edited = false;
    QString source;
    QString licence;
    int likes = 0;
    bool liked = false;
    bool mine = false;
    bool deletable = false;
    bool unsent = false;
    QString replyTo;
    QString answeredName;
    bool folded = false;
    QString mutedWord;
    QVariantList files;
    QString authorRole;
    QVariantList reactions;
};

} // namespace belfry
