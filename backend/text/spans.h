#pragma once

#include "backend/text/tree.h"

#include <QStringList>

#include <vector>

namespace belfry::text {

/// A stretch of text in one style.
struct Span {
    QString text;
    bool strong = false;
    bool emphasis = false;
    bool struck = false;
    bool code = false;
    bool linked = false;
    bool picture = false;
    QString url;
    QString mention; ///< The handle, as typed, of the mention that this span is or is part of.
    QString channel; ///< The channel that this span names.
};

/// The content of a node that holds text. HTML is text like any other.
std::vector<Span> unmarkedSpansOf(cmark_node* block);
/// The same, with mentions and Belfry's own addresses cut out and marked.
std::vector<Span> spansOf(cmark_node* block);

/// The same spans, with each `#name` of these channels cut out and marked.
std::vector<Span> withChannels(const std::vector<Span>& spans, const QStringList& names);

} // namespace belfry::text
