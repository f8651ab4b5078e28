#pragma once

#include "backend/facts/changes.h"
#include "backend/requests/page.h"
#include "backend/requests/request.h"

// The backend thread's half of a list: finding out what the loaded part of it should now be.

namespace belfry {

struct LoadedRow {
    Entry entry;
    QVariant value;
    QString alsoShows; ///< The key of something else whose change makes it stale.
};

struct ListSource {
    std::function<Page(Reader&, const Paging&)> list;
    std::function<LoadedRow(Reader&, const Entry&)> load;
    /// A remembered row that has sunk deeper than this is not worth loading everything above it for.
    size_t deepestReveal = 10'000;

    /// For a list query whose items become `Shown` rows.
    template <typename Shown, typename List>
    static ListSource of(const List& query) {
        return {[query](Reader& reader, const Paging& paging) {
                    List page = query;
                    page.paging = paging;
                    return page.run(reader);
                },
                [](Reader& reader, const Entry& entry) {
                    return LoadedRow{entry,
                                     QVariant::fromValue(Shown::from(reader, List::item(reader, entry)))};
                }};
    }
};

/// Stands for the key of whichever row comes last.
inline const QString lastRowKey = "/last";

struct WindowRequest {
    std::optional<Cursor> after; ///< The last row of those that have been let go.
    QList<LoadedRow> loaded;
    Changes changes;
    bool grows = false; ///< By one page.
    QString reveals;    ///< A key to load as far as.
};

struct ListWindow {
    QList<LoadedRow> rows;
    QSet<QString> reloaded;
    bool hasMore = false;
    bool returnedToStart = false; ///< To find the row to reveal.
};

/// Lists the keys from `after` to the last loaded row, and reads in full only the new and the changed.
ListWindow readWindow(Reader& reader, const ListSource& source, const WindowRequest& request);

} // namespace belfry
