#pragma once

#include "backend/store/page.h"
#include "backend/store/request.h"

namespace belfry {

struct TimelineEntry {
    QString post;
    QString repostedBy;
};

struct TimelineCounts {
    int total = 0;
    int fresh = 0; ///< `new`, to scripts.
};

struct ListTimeline {
    static constexpr auto name = "timeline.list";
    Paging paging;

    void fields(auto& field) { field(paging); }
    Page run(Reader& reader) const;
    static TimelineEntry item(Reader& /*reader*/, const Entry& entry) {
        return {entry.key, entry.repostedBy};
    }
};

struct CountTimeline {
    static constexpr auto name = "timeline.counts";

    void fields(auto& /*field*/) {}
    static TimelineCounts run(Reader& reader);
};

struct MarkTimeline {
    static constexpr auto name = "timeline.mark";
    static constexpr bool isBookkeeping = true;
    /// The position of the top entry that the member saw, so that what arrived after it stays new.
    std::optional<qint64> upTo;

    void fields(auto& field) { field("up_to", upTo); }
    void pinToWhatWasSeen(Transaction& tx, const Actor& me);
    Outcome apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry
