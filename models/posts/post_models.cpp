#include "models/posts/post_models.h"
#include "backend/personal/thread_state.h"
#include "backend/posts/replies.h"
#include "backend/timeline/home.h"
#include "models/posts/post_rows.h"

namespace belfry {

void HomeModel::markSeen() {
    if (m_session && !rows().isEmpty()) {
        m_session->actions()->perform(MarkTimeline{rows().first().entry.cursor.rank});
    }
}

ListSource HomeModel::source() const {
    return {[](Reader& reader, const Paging& paging) { return ListTimeline{paging}.run(reader); },
            [](Reader& reader, const Entry& entry) {
                PostRow row = PostRow::from(reader, ListPosts::item(reader, entry));
                if (!entry.repostedBy.isEmpty()) {
                    row.repostedBy = GetMember{{entry.repostedBy}}.run(reader).name;
                }
                return LoadedRow{entry, QVariant::fromValue(row)};
            }};
}

PostListModel::PostListModel(QObject* parent) : PagedModel(parent) {
    connect(this, &PostListModel::filterChanged, this, &PagedModel::sourceChanged);
}

namespace {

Page pinnedFirst(ListPosts query, Reader& reader, const Paging& paging) {
    query.pinned = true;
    std::vector<Entry> pinned = paging.after ? std::vector<Entry>() : query.run(reader).entries;
    for (qint64 place = 0; Entry & entry : pinned) {
        entry.cursor = {std::numeric_limits<qint64>::max(), --place};
    }
    query.pinned = false;
    query.paging = paging;
    Page page = query.run(reader);
    page.entries.insert(page.entries.begin(), pinned.begin(), pinned.end());
    return page;
}

} // namespace

ListSource PostListModel::source() const {
    const ListPosts query{unlessEmpty(m_channel), unlessEmpty(m_author), PostOrder(m_order)};
    ListSource source = ListSource::of<PostRow>(query);
    if (query.channel || query.order == PostOrder::Active) {
        source.list = std::bind_front(pinnedFirst, query);
    }
    return source;
}

EventListModel::EventListModel(QObject* parent) : PagedModel(parent) {
    connect(this, &EventListModel::pastChanged, this, &PagedModel::sourceChanged);
}

ListSource EventListModel::source() const {
    return ListSource::of<PostRow>(ListEvents{m_past});
}

ReplyModel::ReplyModel(QObject* parent) : PagedModel(parent) {
    connect(this, &ReplyModel::postChanged, this, &PagedModel::sourceChanged);
}

void ReplyModel::markRead(int row) {
    if (m_session) {
        // Zero reaches no reply, and the post is read in any case.
        m_session->actions()->perform(ReadThread{{m_post}, rows().value(row).entry.cursor.rank});
    }
}

ListSource ReplyModel::source() const {
    ListSource replies = ListSource::of<ReplyRow>(ListReplies{{m_post}});
    replies.deepestReveal = std::numeric_limits<size_t>::max(); // a link must lead to its reply
    return replies;
}

} // namespace belfry
