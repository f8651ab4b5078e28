#pragma once

#include "backend/inbox/inbox.h"
#include "backend/inbox/inbox_type.h"
#include "backend/members/settings.h"
#include "backend/scheduling/scheduling.h"
#include "models/core/live_query.h"
#include "models/session/member_row.h"

namespace belfry {

/// Who is here, and how much waits for them. The title, the tray and the sidebar all show this one count.
class Status : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A session has one.")
    Q_PROPERTY(belfry::MemberRow me READ me NOTIFY changed)
    Q_PROPERTY(QString communityName READ communityName NOTIFY changed)
    Q_PROPERTY(bool isSample READ isSample NOTIFY changed)
    Q_PROPERTY(int unread READ unread NOTIFY changed)
    Q_PROPERTY(int unreadReplies READ unreadReplies NOTIFY changed)
    Q_PROPERTY(int unreadMentions READ unreadMentions NOTIFY changed)
    Q_PROPERTY(int unreadLikes READ unreadLikes NOTIFY changed)
    Q_PROPERTY(int unreadReposts READ unreadReposts NOTIFY changed)
    Q_PROPERTY(int unreadFollows READ unreadFollows NOTIFY changed)
    Q_PROPERTY(int unreadMessages READ unreadMessages NOTIFY changed)
    Q_PROPERTY(int unreadPosts READ unreadPosts NOTIFY changed)
    Q_PROPERTY(int newPosts READ newPosts NOTIFY changed)
    Q_PROPERTY(QString defaultChannel READ defaultChannel NOTIFY changed)
    Q_PROPERTY(int scheduled READ scheduled NOTIFY changed)
    /// How many of those could not be posted.
    Q_PROPERTY(int scheduledRefused READ scheduledRefused NOTIFY changed)

public:
    struct Snapshot {
        static Snapshot read(Reader& reader, const QString& handle);

        MemberRow me;
        Settings community;
        UnreadCounts unread;
        int newPosts = 0;
        bool hasChannelsToChoose = false;
        QString defaultChannel;
        scheduling::Counts scheduled;
    };

    Status(const BackendClient& client, Snapshot first);

    MemberRow me() const { return m_now.me; }
    QString communityId() const { return m_now.community.id; }
    QString communityName() const { return m_now.community.name; }
    bool isSample() const { return m_now.community.isSample; }
    int unread() const { return m_now.unread.total(); }
    int unreadReplies() const { return m_now.unread.of(InboxType::Reply); }
    int unreadMentions() const { return m_now.unread.of(InboxType::Mention); }
    int unreadLikes() const { return m_now.unread.of(InboxType::Like); }
    int unreadReposts() const { return m_now.unread.of(InboxType::Repost); }
    int unreadFollows() const { return m_now.unread.of(InboxType::Follow); }
    int unreadMessages() const { return m_now.unread.of(InboxType::Message); }
    int unreadPosts() const { return m_now.unread.of(InboxType::Post); }
    int newPosts() const { return m_now.newPosts; }
    QString defaultChannel() const { return m_now.defaultChannel; }
    int scheduled() const { return m_now.scheduled.waiting; }
    int scheduledRefused() const { return m_now.scheduled.refused; }

signals:
    void changed();

private:
    Snapshot m_now;
    LiveQuery m_query;
};

} // namespace belfry
