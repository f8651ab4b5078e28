#pragma once

#include "backend/store/page.h"
#include "backend/store/request.h"

namespace belfry {

struct SearchHit {
    QString post;
    QString reply;
};

struct Search {
    static constexpr auto name = "search";
    QString text;
    Paging paging;

    void fields(auto& field) {
        field("text", text);
        field(paging);
    }
    Page run(Reader& reader) const;
    static SearchHit item(Reader& reader, const Entry& entry);
};

} // namespace belfry
