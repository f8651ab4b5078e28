#include "backend/social/views.h"

namespace belfry {

void ViewBuffer::add(RowId post, const QString& id) {
    ++m_gathered[post];
    m_viewed << id;
}

void ViewBuffer::writeTo(Transaction& tx) const {
    for (const auto& [post, views] : m_gathered.asKeyValueRange()) {
        addViews(tx, post, views);
    }
}

void addViews(Transaction& tx, RowId post, qint64 views) {
    if (tx.update("post_views", "total = total + ?", "post = ?", {views, post}) == 0) {
        tx.insert("post_views", {{"post", post}, {"total", views}});
    }
}

Outcome ViewPost::run(Reader& reader) const {
    reader.views.add(find(reader.db, post).post, post.value.toLower());
    return {};
}

} // namespace belfry
