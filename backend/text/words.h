#pragma once

#include <QString>

namespace belfry::text {

/// The form in which words are compared: no case, no accents, and no wide or joined letters.
QString comparable(const QString& text);

/// Whether `phrase` stands in `text` as whole words. Scripts that are written without spaces match anywhere.
bool holdsPhrase(const QString& text, const QString& phrase);

} // namespace belfry::text
