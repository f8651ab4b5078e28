#pragma once

#include "backend/store/request.h"

#include <QHash>
#include <QSet>

namespace belfry {

/// Views that have been counted and not yet written.
class ViewBuffer {
public:
    void add(RowId post, const QString& id);
    qint64 gathered(RowId post) const { return m_gathered.value(post); }
    bool isEmpty() const { return m_gathered.isEmpty(); }

    /// Call `clear` once the transaction has committed, so that a failed write keeps the views.
    void writeTo(Transaction& tx) const;
    void clear() { m_gathered.clear(); }

    /// The ids of the posts viewed since the last call.
    QSet<QString> takeViewed() { return std::exchange(m_viewed, {}); }

private:
    QHash<RowId, qint64> m_gathered;
    QSet<QString> m_viewed;
};

void addViews(Transaction& tx, RowId post, qint64 views);

/// Shaped like a query, because it needs no write transaction and waits for no disk.
struct ViewPost {
    static constexpr auto name = "post.view";
    PostId post;

    void fields(auto& field) { field(post); }
    Outcome run(Reader& reader) const;
};

} // namespace belfry
