#pragma once

#include <QStringList>

#include <vector>

namespace belfry::search {

/// Folded words that must stand together: what was in quotes, or was typed without a space.
struct Phrase {
    QStringList words;
    bool isUnfinished = false; ///< Its last word is still being typed, and matches any that it begins.
};

/// What was typed into a search. Every text is one; what means nothing is left out.
struct Terms {
    static Terms parse(const QString& typed);

    std::vector<Phrase> phrases;
    QStringList authors; ///< After `from:`.
    QStringList places;  ///< After `in:`.
};

} // namespace belfry::search
