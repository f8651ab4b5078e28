#include "models/writing/clipboard.h"

#include "backend/core/failure.h"
#include "backend/html/html_to_markdown.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QRegularExpression>

namespace belfry {

void Clipboard::copy(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
}

QString Clipboard::markdown() {
    static const QRegularExpression formatting(
        R"(<(?:a|b|blockquote|code|del|em|h[1-6]|i|li|pre|s|strong|table)[\s>]|<span[^>]*font-(?:weight: *(?:bold|[6-9]00)|style: *italic))",
        QRegularExpression::CaseInsensitiveOption);
    // Editors and terminals copy their colours, around text whose spaces matter.
    static const QRegularExpression coloured(R"(<div[^>]*white-space: *pre[;"])");
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QString html = data != nullptr ? data->html() : QString();
    // An address that is a link to itself needs no Markdown.
    if (!html.contains(formatting) || html.contains(coloured) ||
        !QUrl(data->text().trimmed(), QUrl::StrictMode).host().isEmpty()) {
        return {};
    }
    const Result<QString> converted = attempt([&] { return htmlToMarkdown(html, {}); });
    return converted ? *converted : QString();
}

} // namespace belfry
