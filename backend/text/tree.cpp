#include "backend/text/tree.h"

#include "backend/text/cost.h"
#include "backend/text/dialect.h"

#include <cmark-gfm-core-extensions.h>

#include <mutex>

namespace belfry::text {
namespace {

constexpr size_t mostAddressBytes = size_t{256} * 1024;

Tree unparsed(const QString& text) {
    Tree tree(cmark_node_new(CMARK_NODE_DOCUMENT), cmark_node_free);
    cmark_node* paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    cmark_node* words = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_literal(words, text.trimmed().toUtf8().constData());
    cmark_node_append_child(paragraph, words);
    cmark_node_append_child(tree.get(), paragraph);
    return tree;
}

/// Each use of a reference repeats its address. Past the limit, links keep their text and lead nowhere.
void limitAddresses(cmark_node* root) {
    size_t bytes = 0;
    walk(root, [&](cmark_node* node, bool entering) {
        if (const char* url = cmark_node_get_url(node); entering && url != nullptr) {
            bytes += qstrlen(url);
            if (bytes > mostAddressBytes) {
                cmark_node_set_url(node, "");
            }
        }
    });
}

} // namespace

Tree parse(const QString& markdown) {
    if (!isCheapToParse(markdown)) {
        return unparsed(markdown);
    }
    static std::once_flag registered;
    std::call_once(registered, cmark_gfm_core_extensions_ensure_registered);
    // The library keeps the extensions' special characters in a global table while it parses.
    static std::mutex parsing;
    const std::scoped_lock lock(parsing);

    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
        cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE), cmark_parser_free);
    const auto attach = [&](const char* name) {
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    };
    if (hasCheapTables(markdown)) {
        attach("table");
    }
    attach("strikethrough");
    attach("tasklist");
    if (hasCheapBareLinks(markdown)) {
        attach("autolink");
    }
    const QByteArray bytes = adjusted(markdown).toUtf8();
    cmark_parser_feed(parser.get(), bytes.constData(), size_t(bytes.size()));
    Tree tree(cmark_parser_finish(parser.get()), cmark_node_free);
    limitAddresses(tree.get());
    return tree;
}

void walk(cmark_node* root, const std::function<void(cmark_node*, bool)>& visit) {
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> iterator(cmark_iter_new(root),
                                                                           cmark_iter_free);
    for (auto event = cmark_iter_next(iterator.get()); event != CMARK_EVENT_DONE;
         event = cmark_iter_next(iterator.get())) {
        visit(cmark_iter_get_node(iterator.get()), event == CMARK_EVENT_ENTER);
    }
}

bool isA(cmark_node* node, QByteArrayView type) {
    return type == QByteArrayView(cmark_node_get_type_string(node));
}

bool holdsText(cmark_node* node) {
    const cmark_node_type type = cmark_node_get_type(node);
    return type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_HEADING || type == CMARK_NODE_HTML_BLOCK ||
           isA(node, "table_cell");
}

QString literalOf(cmark_node* node) {
    return withoutLongRunsOfMarks(restored(QString::fromUtf8(cmark_node_get_literal(node))));
}

} // namespace belfry::text
