#pragma once

#include <QString>

#include <cmark-gfm.h>

#include <functional>
#include <memory>

namespace belfry::text {

using Tree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

/// CommonMark with GitHub's tables, task lists, strikethrough and bare links, and as dialect.h adjusts it. A
/// text that would take too long is left as one paragraph, with its marks showing.
Tree parse(const QString& markdown);

/// Visits `root` and all below it without recursion: a container on entering and on leaving, a leaf once.
void walk(cmark_node* root, const std::function<void(cmark_node*, bool entering)>& visit);

/// Extensions have no constants for their node types, so these go by name: "table", "strikethrough".
bool isA(cmark_node* node, QByteArrayView type);

/// Whether the node is a block whose content is a run of text: a paragraph, a heading, a cell.
bool holdsText(cmark_node* node);

QString literalOf(cmark_node* node);

} // namespace belfry::text
