#include "backend/html/inline_markdown.h"

#include "backend/text/dialect.h"
#include "backend/text/markdown.h"

#include <QRegularExpression>

namespace belfry {
namespace {

QString escapedProse(QString text) {
    // An underscore inside a word, a lone tilde and an ampersand that begins no entity mean nothing: leave
    // them legible.
    static const QRegularExpression marks(
        R"(([\\`*\[\]]|<(?=\S|$)|&(?=#?\w+;)|(?<![[:alnum:]])_|_(?![[:alnum:]])|~(?=~)|(?<=~)~|(?<!\s)\$(?![[:alnum:]])))");
    return text.replace(marks, R"(\\1)");
}

/// Mathematics is read as it stands.
QString escaped(const QString& plain) {
    QString markdown;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& formula : text::mathematics().globalMatch(plain)) {
        markdown += escapedProse(plain.sliced(done, formula.capturedStart() - done)) + formula.captured();
        done = formula.capturedEnd();
    }
    return markdown + escapedProse(plain.sliced(done));
}

QString tidied(const QString& markdown) {
    static const QRegularExpression aroundBreaks(" *\n[ \n]*");
    return markdown.trimmed().replace(aroundBreaks, "\n");
}

QString tidiedParagraphs(const QString& markdown) {
    static const QRegularExpression blankLines("\n *\n");
    QStringList paragraphs = markdown.split(blankLines);
    std::ranges::transform(paragraphs, paragraphs.begin(), tidied);
    return joinBlocks(paragraphs);
}

/// Spaces that meet across a tag become one. Those inside code stay.
void append(QString& out, const QString& text) {
    out += out.endsWith(' ') && text.startsWith(' ') ? text.mid(1) : text;
}

} // namespace

QString escapeBlockMarks(QString markdown) {
    static const QRegularExpression marks(R"(^ *(>|#(?=#*(?: |$))|[-+*](?= |$)|[-=:|](?=[-=:| ]*$)))",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression numbers(R"(^ *(\d+)([.)])(?= |$))", QRegularExpression::MultilineOption);
    return markdown.replace(marks, R"(\\1)").replace(numbers, R"(\1\\2)");
}

void InlineMarkdown::addText(const QString& text) {
    static const QRegularExpression whiteSpace("[ \t\r\n]{2,}|[\t\r\n]");
    const QString plain = QString(text).replace(whiteSpace, " ");
    const QString markdown = escaped(plain);
    append(m_forms[Styled], markdown);
    append(m_forms[Unstyled], markdown);
    append(m_forms[Plain], plain);
}

void InlineMarkdown::addLines(const QString& text) {
    for (bool isFirst = true; const QString& line : text.split('\n')) {
        if (!std::exchange(isFirst, false)) {
            addBreak();
        }
        addText(line);
    }
}

void InlineMarkdown::addCode(const QString& code) {
    if (m_forms[Unstyled].endsWith('`')) {
        addText(" "); // or two fences would run together
    }
    QString fence = "`";
    while (code.contains(fence)) {
        fence += '`';
    }
    const QString padding = fence.size() > 1 ? " " : "";
    InlineMarkdown inner;
    inner.m_forms.fill(QString(code).replace('\n', ' '));
    addBetween(fence + padding, inner, padding + fence, false);
}

void InlineMarkdown::addBreak() {
    for (QString& form : m_forms) {
        form += '\n';
    }
}

void InlineMarkdown::addStyled(const QString& mark, const InlineMarkdown& inner) {
    addBetween(mark, inner, mark, true);
}

void InlineMarkdown::addLink(const QString& url, const InlineMarkdown& inner, bool isPicture) {
    static const QRegularExpression special(R"(([\\()]))");
    const QString target = QString(url).replace(special, R"(\\1)");
    addBetween(isPicture ? "![" : "[", inner, "](" + target + ')', false);
}

void InlineMarkdown::add(const InlineMarkdown& inner) {
    addBetween({}, inner, {}, false);
}

void InlineMarkdown::addBetween(const QString& open, const InlineMarkdown& inner, const QString& close,
                                bool isStyle) {
    for (const Form form : {Styled, Unstyled, Plain}) {
        QString& out = m_forms.at(form);
        QString text = inner.m_forms.at(form);
        const QString core = text.trimmed();
        if (!core.isEmpty() && (form == Styled || (form == Unstyled && !isStyle))) {
            if (text.startsWith(core) && out.endsWith('!') && open == "[") {
                out.insert(out.size() - 1, '\\'); // or the link would become a picture
            }
            text.replace(text.indexOf(core), core.size(), open + core + close);
        }
        append(out, text);
    }
}

QString InlineMarkdown::paragraph() const {
    return markdownWith(tidied);
}

QString InlineMarkdown::paragraphs() const {
    return markdownWith(tidiedParagraphs);
}

QString InlineMarkdown::markdownWith(QString (*tidy)(const QString&)) const {
    QString styled = escapeBlockMarks(tidy(m_forms[Styled]));
    // Markdown cannot put emphasis everywhere that HTML can. Where it fails, the words matter more than their
    // slant.
    if (m_forms[Styled] == m_forms[Unstyled] || text::plainText(styled) == m_forms[Plain].simplified()) {
        return styled;
    }
    return escapeBlockMarks(tidy(m_forms[Unstyled]));
}

QString InlineMarkdown::line() const {
    return paragraph().replace('\n', ' ');
}

QString prefixed(const QString& markdown, const QString& first, const QString& rest) {
    QStringList lines = markdown.split('\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& prefix = index == 0 ? first : rest;
        lines[index].prepend(lines[index].isEmpty() ? prefix.trimmed() : prefix);
    }
    return lines.join('\n');
}

QString fencedCode(const QString& code, const QString& language) {
    QString fence = "```";
    while (code.contains(fence)) {
        fence += '`';
    }
    return fence + language + '\n' + code + (code.endsWith('\n') ? "" : "\n") + fence;
}

QString markdownOfText(const QString& text) {
    InlineMarkdown markdown;
    markdown.addLines(text);
    return markdown.paragraphs();
}

QString markdownLink(const QString& label, const QString& url) {
    InlineMarkdown words;
    words.addText(label.trimmed().isEmpty() ? url : label);
    InlineMarkdown link;
    link.addLink(QUrl(url).toString(QUrl::FullyEncoded), words, false);
    return link.paragraph();
}

QString joinBlocks(QStringList blocks) {
    blocks.removeAll(QString());
    return blocks.join("\n\n");
}

} // namespace belfry
