#pragma once

#include "models/lists/record_model.h"

namespace belfry {

/// The feeds of the channel that `key` names.
class FeedList : public belfry::RecordModel {
    Q_OBJECT
    QML_ELEMENT
    /// Each has an `id`, a `title`, a `url` and an `error`.
    Q_PROPERTY(QVariantList feeds MEMBER m_feeds NOTIFY feedsChanged)

public:
    using RecordModel::RecordModel;

signals:
    void feedsChanged();

private:
    LiveQuery::Read read(const QString& key, bool isFirst) override;

    QVariantList m_feeds;
};

} // namespace belfry
