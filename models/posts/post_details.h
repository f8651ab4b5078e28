#pragma once

#include "models/lists/record_model.h"
#include "models/posts/post_rows.h"

namespace belfry {

/// A thread's post.
class PostDetails : public belfry::RecordModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(belfry::PostRow post READ post NOTIFY postChanged)
    /// The reply that was accepted, if `post.answer` names one.
    Q_PROPERTY(belfry::ReplyRow answer READ answer NOTIFY postChanged)
    /// Whether opening it counts one view.
    Q_PROPERTY(bool countsView MEMBER m_countsView NOTIFY postChanged)

public:
    using RecordModel::RecordModel;
    PostRow post() const { return m_post; }
    ReplyRow answer() const { return m_answer; }

signals:
    void postChanged();

private:
    LiveQuery::Read read(const QString& key, bool isFirst) override;
    std::optional<ReadInbox> unreadItems(const QString& key) const override;

    PostRow m_post;
    ReplyRow m_answer;
    bool m_countsView = true;
};

} // namespace belfry
