#pragma once

#include "backend/search/terms.h"

namespace belfry::search {

/// A text as it was written, in pieces that take turns: unmatched, matched, unmatched… The first may be
/// empty.
using Highlighted = QStringList;

Highlighted highlighted(const QString& text, const Terms& terms);

/// The same for two lines or so of it, around the place where most of the terms meet.
Highlighted snippetOf(const QString& text, const Terms& terms);

} // namespace belfry::search
