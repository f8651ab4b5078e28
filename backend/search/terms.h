#pragma once

#include <QStringList>

#include <QDate>
#include <vector>

namespace belfry::search {

/// Folded words that must stand together: what was in quotes, or was typed without a space.
struct Phrase {
    QStringList words;
    bool isUnfinished = false; ///< Its last word is still being typed, and matches any that it begins.
    QString stem;              ///< Of a single word outside quotes, which also matches its other forms.
};

/// What was typed into a search. What means nothing is left out.
struct Terms {
    /// Throws `invalid` for a date that is none.
    static Terms parse(const QString& typed);

    std::vector<Phrase> phrases;
    QStringList authors; ///< After `from:`.
    QStringList places;  ///< After `in:`.
    std::vector<Phrase> excluded;
    bool hasFile = false;
    QDate from;  ///< The first day that may match.
    QDate until; ///< The first day that may not.
};

} // namespace belfry::search
