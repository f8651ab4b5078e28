#include "models/writing/code_highlighter.h"

#include "models/core/in_background.h"
#include "models/writing/prism.h"

namespace belfry {

CodeHighlighter::CodeHighlighter(QObject* parent) : QObject(parent) {
    connect(this, &CodeHighlighter::sourceChanged, this, &CodeHighlighter::restart);
}

void CodeHighlighter::restart() {
    show({});
    if (m_code.isEmpty() || m_language.isEmpty()) {
        return;
    }
    static QThreadPool* const pool = newSerialPool();
    inBackground(
        *pool, this, [code = m_code, language = m_language] { return colouredCode(code, language); },
        [this, code = m_code, language = m_language](const QString& html) {
            if (code == m_code && language == m_language && !html.isEmpty()) {
                show("<pre>" + html + "</pre>");
            }
        });
}

void CodeHighlighter::show(const QString& html) {
    if (std::exchange(m_html, html) != html) {
        emit htmlChanged();
    }
}

} // namespace belfry
