#pragma once

#include "backend/posts/post_queries.h"
#include "models/lists/paged_model.h"

namespace belfry {

class HomeModel : public belfry::PagedModel {
    Q_OBJECT
    QML_ELEMENT

public:
    using PagedModel::PagedModel;

    /// Call while the top is in view. What has arrived but is not in the list yet stays new.
    Q_INVOKABLE void markSeen();

private:
    ListSource source() const override;
};

/// Topics, a channel's posts or a member's.
class PostListModel : public belfry::PagedModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(Order order MEMBER m_order NOTIFY filterChanged)
    Q_PROPERTY(QString channel MEMBER m_channel NOTIFY filterChanged)
    Q_PROPERTY(QString author MEMBER m_author NOTIFY filterChanged)

public:
    enum Order {
        Newest = int(PostOrder::Newest),
        Active = int(PostOrder::Active),
        Popular = int(PostOrder::Popular),
        Unanswered = int(PostOrder::Unanswered),
    };
    Q_ENUM(Order)

    explicit PostListModel(QObject* parent = nullptr);

signals:
    void filterChanged();

private:
    ListSource source() const override;

    Order m_order = Newest;
    QString m_channel;
    QString m_author;
};

/// The posts whose events have not ended, or those whose events have.
class EventListModel : public belfry::PagedModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool past MEMBER m_past NOTIFY pastChanged)

public:
    explicit EventListModel(QObject* parent = nullptr);

signals:
    void pastChanged();

private:
    ListSource source() const override;

    bool m_past = false;
};

class ReplyModel : public belfry::PagedModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString post MEMBER m_post NOTIFY postChanged)

public:
    explicit ReplyModel(QObject* parent = nullptr);

    /// The member has read as far as this row; -1 is the post itself.
    Q_INVOKABLE void markRead(int row);

signals:
    void postChanged();

private:
    ListSource source() const override;

    QString m_post;
};

} // namespace belfry
