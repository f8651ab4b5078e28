#include "backend/import/discourse_markup.h"

#include "backend/html/html_to_markdown.h"
#include "backend/html/inline_markdown.h"
#include "backend/import/mentions.h"
#include "backend/import/shortcodes.h"
#include "backend/text/replace.h"

namespace belfry::importer {

namespace {

/// A pattern that matches nowhere inside code.
QRegularExpression outsideCode(const QString& pattern) {
    return QRegularExpression(
        R"((?:^[ >]*(?<fence>`{3,}|~{3,})[^`\n]*\n[\s\S]*?(?:^[ >]*\k<fence>|\z)|(?<ticks>`+)[^\n]*?\k<ticks>)(*SKIP)(*FAIL)|)" +
            pattern,
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
}

QString attributedQuote(const QString& who, const QString& markdown) {
    return "\n\n" +
           blockQuote(joinBlocks({who.isEmpty() ? QString() : mentionOf(who) + ':', markdown.trimmed()})) +
           "\n\n";
}

/// The innermost first, so that nested ones come out right.
QString withBlockQuotes(QString raw) {
    static const QRegularExpression quotes = outsideCode(
        R"(\s*\[quote(?:=["“]?(?<who>[^,"”\]]*)(?<rest>[^\]\n]*))?\](?<quoted>(?:[^\[]++|\[(?!/?quote[=\]]))*+)\[/quote\]\s*)");
    static const QRegularExpression username(R"(username:\s*([\w.-]+))");
    constexpr int deepestQuote = 10;
    for (int depth = 0; depth < deepestQuote && raw.contains(quotes); ++depth) {
        raw = text::replaced(raw, quotes, [](const QRegularExpressionMatch& quote) {
            const QString named = username.match(quote.captured("rest")).captured(1);
            return attributedQuote(named.isEmpty() ? quote.captured("who").trimmed() : named,
                                   quote.captured("quoted"));
        });
    }
    return raw;
}

QString markdownOfRaw(QString raw, const QUrl& site) {
    static const QRegularExpression code =
        outsideCode(R"(\[code(?:=[^\]]*)?\]\n?(?<code>[\s\S]*?)\[/code\])");
    static const QRegularExpression tags = outsideCode(
        R"(\[(?:details="?|date=)(?<words>[^\]"\n]*)[^\]\n]*\]|\[/?(?:details|spoiler|poll|grid|wrap)(?:[ =][^\]\n]*)?\](?!\())");
    static const QRegularExpression addresses =
        outsideCode(R"((?<size>\|(?:\d+x\d+[^\]\n]*|attachment|video|audio))?\]\((?<path>upload://|/(?!/)))");
    static const QRegularExpression words = outsideCode(
        R"(https?://\S+(*SKIP)(*FAIL)|(?<![\w/])@(?<username>\w(?:[\w.-]*\w)?)|(?<!\d):[a-z0-9_+-]+:(?:t[2-6]:)?)");

    raw = text::replaced(raw.replace("\r\n", "\n"), code, [](const QRegularExpressionMatch& match) {
        return "\n" + fencedCode(match.captured("code")) + '\n';
    });
    raw = text::replaced(raw, tags, [](const QRegularExpressionMatch& match) {
        return match.captured("words").remove(" timezone=").replace(" time=", " ");
    });
    raw = text::replaced(raw, addresses, [&](const QRegularExpressionMatch& match) {
        return "](" +
               site.resolved(QUrl(match.captured("path") == "/" ? "/" : "uploads/short-url/")).toString();
    });
    raw = text::replaced(raw, words, [](const QRegularExpressionMatch& match) {
        return match.hasCaptured(u"username") ? mentionOf(match.captured("username"))
                                              : withEmoji(match.captured());
    });
    return withBlockQuotes(raw).trimmed();
}

void becomeText(HtmlNode& node, const QString& text) {
    node.tag.clear();
    node.children.clear();
    node.text = text;
}

/// Takes out what Discourse adds for its own pages.
void simplifyCooked(HtmlNode& node) {
    if (node.tag == "img" && node.hasClass("emoji")) {
        becomeText(node, withEmoji(node.attributes.value("title", node.attributes.value("alt"))));
    } else if (node.hasClass("mention")) {
        becomeText(node, mentionOf(node.allText().trimmed().mid(1)));
    } else if (node.tag == "aside" && node.hasClass("quote")) {
        node.tag = "blockquote"; // around its title too
        for (const auto& child : node.children) {
            if (child->tag == "blockquote") {
                child->tag = "div";
            } else if (child->hasClass("title") && node.attributes.contains("data-username")) {
                becomeText(*child, mentionOf(node.attributes.value("data-username")) + ':');
            }
        }
    } else if (node.hasClass("onebox") && node.attributes.contains("data-onebox-src")) {
        node.tag = "p";
        node.children.clear();
        node.children.push_back(std::make_unique<HtmlNode>(
            HtmlNode{.text = node.attributes.value("data-onebox-src"), .parent = &node}));
    } else if (node.hasClass("lightbox")) { // a link to a picture, around a smaller one and its size
        node.tag = "img";
        node.attributes = {{"src", node.attributes.value("href")}, {"alt", node.attributes.value("title")}};
        node.children.clear();
    } else if (node.hasClass("avatar") || node.hasClass("site-icon") || node.hasClass("poll-info") ||
               node.hasClass("anchor")) {
        becomeText(node, {});
    }
}

} // namespace

QString markdownOfDiscoursePost(const QJsonObject& post, const QUrl& site) {
    if (const QString raw = post["raw"].toString(); !raw.trimmed().isEmpty()) {
        return markdownOfRaw(raw, site);
    }
    const std::unique_ptr<HtmlNode> cooked = parseHtml(post["cooked"].toString());
    cooked->walk(simplifyCooked);
    return htmlToMarkdown(*cooked, site);
}

} // namespace belfry::importer
