#pragma once

#include <QHash>
#include <QString>
#include <functional>
#include <memory>
#include <vector>

namespace belfry {

/// An element, or a run of text.
struct HtmlNode {
    bool isText() const { return tag.isEmpty(); }
    /// Of it and all within it, with a line break for each `<br>`.
    QString allText() const;
    bool hasClass(const QString& name) const { return attributes.value("class").split(' ').contains(name); }
    /// It and all within it, each before its children, which `visit` may change.
    void walk(const std::function<void(HtmlNode&)>& visit);

    QByteArray tag; ///< In lower case.
    QString text;
    QHash<QByteArray, QString> attributes;
    const HtmlNode* parent = nullptr;
    std::vector<std::unique_ptr<HtmlNode>> children;
};

/// The content of a `<body>`, however badly it is written. Throws `too_large` for HTML that is too long, or
/// too deep to walk by recursion.
std::unique_ptr<HtmlNode> parseHtml(const QString& html);

} // namespace belfry
