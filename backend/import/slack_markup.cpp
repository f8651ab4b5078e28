#include "backend/import/slack_markup.h"

#include "backend/html/inline_markdown.h"
#include "backend/import/shortcodes.h"
#include "backend/text/replace.h"

namespace belfry::importer {

namespace {

QString unescapedMrkdwn(QString text) {
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
}

class MrkdwnConverter {
public:
    explicit MrkdwnConverter(const SlackNames& names) : m_names(names) {}

    QString blocks(const QString& mrkdwn) const {
        static const QRegularExpression fences("```\n?(.+?)```",
                                               QRegularExpression::DotMatchesEverythingOption);
        QStringList parts;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& code : fences.globalMatch(mrkdwn)) {
            parts << prose(mrkdwn.sliced(done, code.capturedStart() - done))
                  << fencedCode(literal(code.captured(1)));
            done = code.capturedEnd();
        }
        return joinBlocks(parts << prose(mrkdwn.sliced(done)));
    }

private:
    /// `>` quotes its line, and `>>>` all the rest.
    QString prose(const QString& mrkdwn) const {
        static const QRegularExpression quotes(R"(^(?:&gt;|>){3}([\s\S]*)|((?:^(?:&gt;|>).*\n?)+))",
                                               QRegularExpression::MultilineOption);
        static const QRegularExpression marks("^(?:&gt;|>)", QRegularExpression::MultilineOption);
        QStringList parts;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& quote : quotes.globalMatch(mrkdwn)) {
            parts << inlines(mrkdwn.sliced(done, quote.capturedStart() - done)).paragraphs()
                  << blockQuote(inlines(quote.captured(1) + quote.captured(2).remove(marks)).paragraphs());
            done = quote.capturedEnd();
        }
        return joinBlocks(parts << inlines(mrkdwn.sliced(done)).paragraphs());
    }

    /// A style's marks stand at the edges of words, on one line. None nests in itself, which bounds the
    /// recursion.
    InlineMarkdown inlines(const QString& mrkdwn, const QString& openMarks = {}) const {
        static const QRegularExpression spans(
            R"(<(?<target>[^<>\s|]+)(?:\|(?<label>[^<>]*))?>|`(?<code>[^`\n]+)`|:[a-z0-9_+-]+:(*SKIP)(*FAIL)|)"
            R"((?<![\p{Latin}\d])(?<mark>[*_~])(?!\s|\k<mark>)(?<styled>(?><[^<>\s][^<>\n]*>|`[^`\n]+`|:[a-z0-9_+-]+:|.)+?)(?<!\s)\k<mark>(?![\p{Latin}\d]))");
        InlineMarkdown out;
        qsizetype done = 0;
        const auto addPlain = [&](const QString& text) { out.addLines(withEmoji(unescapedMrkdwn(text))); };
        for (const QRegularExpressionMatch& span : spans.globalMatch(mrkdwn)) {
            addPlain(mrkdwn.sliced(done, span.capturedStart() - done));
            done = span.capturedEnd();
            const QString mark = span.captured("mark");
            if (span.hasCaptured(u"target")) {
                addReference(out, unescapedMrkdwn(span.captured("target")),
                             unescapedMrkdwn(span.captured("label")));
            } else if (span.hasCaptured(u"code")) {
                out.addCode(literal(span.captured("code")));
            } else if (openMarks.contains(mark)) {
                addPlain(span.captured());
            } else {
                out.addStyled(mark == "_" ? "*" : mark + mark,
                              inlines(span.captured("styled"), openMarks + mark));
            }
        }
        addPlain(mrkdwn.sliced(done));
        return out;
    }

    void addReference(InlineMarkdown& out, const QString& target, const QString& label) const {
        InlineMarkdown words;
        words.addText(wordsFor(target, label));
        if (target.contains(':') && target.front().isLetter()) {
            out.addLink(withoutSlackToken(target), words, false);
        } else {
            out.add(words);
        }
    }

    QString wordsFor(const QString& target, const QString& label) const {
        if (target.startsWith('@') || target.startsWith('#')) {
            return (target.startsWith('@') ? m_names.user : m_names.channel)(target.mid(1), label);
        }
        if (target == "!here" || target == "!channel" || target == "!everyone") {
            return '@' + target.mid(1);
        }
        return label.isEmpty() ? withoutSlackToken(target) : label;
    }

    /// Slack makes links inside code too.
    QString literal(const QString& code) const {
        static const QRegularExpression references(R"(<([^<>\s|]+)(?:\|([^<>]*))?>)");
        return unescapedMrkdwn(text::replaced(code, references, [this](const QRegularExpressionMatch& match) {
            return wordsFor(match.captured(1), match.captured(2));
        }));
    }

    const SlackNames& m_names;
};

} // namespace

QString markdownOfMrkdwn(const QString& mrkdwn, const SlackNames& names) {
    return MrkdwnConverter(names).blocks(mrkdwn);
}

QString withoutSlackToken(QString url) {
    static const QRegularExpression token(R"(^(https://files\.slack\.com/[^?]*)\?.*)");
    return url.replace(token, R"(\1)");
}

} // namespace belfry::importer
