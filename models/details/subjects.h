#pragma once

#include "models/details/subject.h"

namespace belfry {

/// A thread's post.
class PostSubject : public belfry::Subject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::PostRow post READ post NOTIFY postChanged)
    /// Whether opening it counts one view.
    Q_PROPERTY(bool countsView MEMBER m_countsView NOTIFY postChanged)

public:
    using Subject::Subject;
    PostRow post() const { return m_post; }

signals:
    void postChanged();

private:
    LiveQuery::Read read(const QString& key, bool isFirst) override;
    std::optional<ReadInbox> unreadItems(const QString& key) const override;

    PostRow m_post;
    bool m_countsView = true;
};

/// The member of a profile, or the other member of a conversation.
class MemberSubject : public belfry::Subject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::MemberRow member READ member NOTIFY memberChanged)

public:
    using Subject::Subject;
    MemberRow member() const { return m_member; }

signals:
    void memberChanged();

private:
    LiveQuery::Read read(const QString& key, bool isFirst) override;
    std::optional<ReadInbox> unreadItems(const QString& key) const override;

    MemberRow m_member;
    int m_unreadMessages = 0;
};

class ChannelSubject : public belfry::Subject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::ChannelRow channel READ channel NOTIFY channelChanged)

public:
    using Subject::Subject;
    ChannelRow channel() const { return m_channel; }

signals:
    void channelChanged();

private:
    LiveQuery::Read read(const QString& key, bool isFirst) override;

    ChannelRow m_channel;
};

} // namespace belfry
