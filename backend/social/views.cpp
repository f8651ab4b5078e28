#include "backend/social/views.h"

namespace belfry {
namespace {

constexpr int mostPostsInCommand = 1000;
constexpr int mostViewsInCommand = 10'000'000;

} // namespace

void addViews(Transaction& tx, RowId post, qint64 views) {
    if (tx.update("post_views", "total = total + ?", "post = ?", {views, post}) == 0) {
        tx.insert("post_views", {{"post", post}, {"total", views}});
    }
}

Outcome AddViews::apply(Transaction& tx, const Actor& /*me*/) const {
    for (const auto& [id, count] : views.asKeyValueRange()) {
        if (count < 1 || count > mostViewsInCommand) {
            throw Failure(Error::Invalid, Failure::tr("A post gains from 1 to 10,000,000 views at a time."));
        }
        if (const auto post = tx.db.value<RowId>("SELECT id FROM posts WHERE uuid = ? AND deleted = 0",
                                                 {canonicalId(id)})) {
            addViews(tx, *post, count);
        }
    }
    return {};
}

void ViewBuffer::add(const QString& post) {
    int& count = m_gathered[post];
    count = std::min(count + 1, mostViewsInCommand);
    m_viewed << post;
}

std::vector<AddViews> ViewBuffer::commands() const {
    std::vector<AddViews> commands;
    for (const auto& [post, count] : m_gathered.asKeyValueRange()) {
        if (commands.empty() || commands.back().views.size() == mostPostsInCommand) {
            commands.emplace_back();
        }
        commands.back().views[post] = count;
    }
    return commands;
}

Outcome ViewPost::run(Reader& reader) const {
    find(reader.db, post);
    reader.views.add(post.value.toLower());
    return {};
}

} // namespace belfry
