#pragma once

#include <QString>

#include <array>

namespace belfry {

/// Builds one paragraph of Markdown that reads back as exactly the text it was given.
class InlineMarkdown {
public:
    /// Runs of white space become one space, as in HTML.
    void addText(const QString& text);
    /// The same, but its line breaks stay.
    void addLines(const QString& text);
    void addCode(const QString& code);
    void addBreak();
    void addStyled(const QString& mark, const InlineMarkdown& inner);
    void addLink(const QString& url, const InlineMarkdown& inner, bool isPicture);
    void add(const InlineMarkdown& inner);

    QString paragraph() const;
    /// The same, but two breaks in a row begin a new one.
    QString paragraphs() const;
    /// For headings and table cells, which cannot break.
    QString line() const;

private:
    enum Form { Styled, Unstyled, Plain };

    QString markdownWith(QString (*tidy)(const QString&)) const;

    /// Adds `inner` between two marks, which must touch its text: the spaces at its edges go outside.
    void addBetween(const QString& open, const InlineMarkdown& inner, const QString& close, bool isStyle);

    std::array<QString, 3> m_forms;
};

/// Keeps text that is already inline Markdown from being read as a heading, a list or a quote.
QString escapeBlockMarks(QString markdown);

/// Puts `first` before the first line and `rest` before the others, as a list's item or a quote needs.
QString prefixed(const QString& markdown, const QString& first, const QString& rest);
inline QString blockQuote(const QString& markdown) {
    return markdown.isEmpty() ? markdown : prefixed(markdown, "> ", "> ");
}
QString fencedCode(const QString& code, const QString& language = {});
/// Markdown that reads as this text, with its lines and paragraphs.
QString markdownOfText(const QString& text);
QString markdownLink(const QString& label, const QString& url);
/// Leaves out those that are empty.
QString joinBlocks(QStringList blocks);

} // namespace belfry
