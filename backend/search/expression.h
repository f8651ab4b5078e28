#pragma once

#include "backend/search/terms.h"
#include "backend/store/request.h"

namespace belfry::search {

/// Terms in the query language of FTS5. Nothing that was typed gets there but folded words, in quotes.
struct Expression {
    /// There is none if nothing can match.
    static std::optional<Expression> of(Reader& reader, const Terms& terms);

    QString inTitles; ///< Empty if there are no words.
    QString elsewhere;
};

} // namespace belfry::search
