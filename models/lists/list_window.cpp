#include "models/lists/list_window.h"

namespace belfry {
namespace {

constexpr size_t pageSize = 40;

Page entriesToShow(Reader& reader, const ListSource& source, const WindowRequest& request) {
    Page all;
    size_t wanted = request.loaded.isEmpty() || request.grows ? pageSize : 0;
    size_t covered = 0; // how many entries lie within the loaded part, or lead up to the one to reveal
    bool isSeeking = !request.reveals.isEmpty();
    Paging paging{.limit = std::min(Paging::maxLimit, int(request.loaded.size()) + int(pageSize)),
                  .after = request.after};
    do {
        const Page page = source.list(reader, paging);
        for (const Entry& entry : page.entries) {
            all.entries.push_back(entry);
            if (isSeeking && entry.key == request.reveals) {
                isSeeking = false;
                wanted = pageSize;
                covered = all.entries.size();
            } else if (!request.loaded.isEmpty() &&
                       !page.comesAfter(entry.cursor, request.loaded.last().entry.cursor)) {
                covered = all.entries.size();
            }
            paging = {Paging::maxLimit, entry.cursor};
        }
        all.hasMore = page.hasMore;
    } while (all.hasMore && (all.entries.size() <= covered + wanted ||
                             (isSeeking && all.entries.size() < source.deepestReveal)));
    const size_t shown =
        request.reveals == lastRowKey ? all.entries.size() : std::max(covered + wanted, pageSize);
    if (all.entries.size() > shown) {
        all.entries.resize(shown);
        all.hasMore = true;
    }
    return all;
}

bool isStale(const LoadedRow& row, const Entry& entry, const Changes& changes) {
    return changes.touches(entry.key) || (!row.alsoShows.isEmpty() && changes.touches(row.alsoShows)) ||
           row.entry.repostedBy != entry.repostedBy;
}

} // namespace

ListWindow readWindow(Reader& reader, const ListSource& source, const WindowRequest& request) {
    QHash<QString, const LoadedRow*> known;
    for (const LoadedRow& row : request.loaded) {
        known.insert(row.entry.key, &row);
    }
    const Page page = entriesToShow(reader, source, request);
    if (request.after && !request.reveals.isEmpty() && request.reveals != lastRowKey &&
        std::ranges::count(page.entries, request.reveals, &Entry::key) == 0) {
        ListWindow fromStart = readWindow(reader, source, {.reveals = request.reveals});
        fromStart.returnedToStart = true;
        return fromStart;
    }
    ListWindow window{.hasMore = page.hasMore};
    for (const Entry& entry : page.entries) {
        const LoadedRow* row = known.value(entry.key);
        if (row != nullptr && !isStale(*row, entry, request.changes)) {
            window.rows << LoadedRow{entry, row->value, row->alsoShows};
        } else {
            window.rows << source.load(reader, entry);
            if (row == nullptr ||
                row->value != window.rows.last().value) { // a type with no == always differs
                window.reloaded << entry.key;
            }
        }
    }
    return window;
}

} // namespace belfry
