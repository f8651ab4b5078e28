#pragma once

#include "backend/html/html_tree.h"
#include <QUrl>

namespace belfry {

/// Keeps emphasis, code, lists, quotes, tables and links; other tags leave their text.
/// Relative links are resolved against `base`. Throws `too_large` for HTML that is absurdly long or deep.
QString htmlToMarkdown(const QString& html, const QUrl& base);
QString htmlToMarkdown(const HtmlNode& body, const QUrl& base);

} // namespace belfry
