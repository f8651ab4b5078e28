#include "backend/text/markdown.h"
#include "backend/text/spans.h"
#include "backend/text/words.h"
#include "tests/fuzz/targets/target.h"

#include <QRegularExpression>

// The input is a body.
namespace belfry::fuzz {
namespace {

const QStringList knownChannels{"tea", "Green tea", "c++", "茶", "a\"<b>&", "ß"};

bool isKnownMember(const QString& handle) {
    return handle.size() % 2 == 1;
}

void requireHarmlessLink(const QString& address, const QStringList& mentions) {
    static const QRegularExpression permitted("^((https?|mailto):|belfry://|/channels/[\\w%.~-]+$)",
                                              QRegularExpression::CaseInsensitiveOption);
    if (address.startsWith("/members/")) {
        const QString handle = address.section('/', 2);
        require(isKnownMember(handle) && mentions.contains(handle.toLower()),
                "Linked but not told: " + handle);
    } else {
        require(permitted.match(address).hasMatch(), "A link leads to " + address);
    }
}

/// Escaped text, and well-nested tags from a short list. None of them can load anything.
void requireOwnHtml(const QString& html, const QStringList& mentions) {
    static const QRegularExpression piece(
        R"re(\G(?:[^<>&"]++|&(?:amp|lt|gt|quot);|<br>|</(\w+)>|<(?|(a) href="([^<>"]*+)"|(ol) start="\d+"|)re"
        R"re((p|h3|h4|li|th|td)(?: dir="rtl")?|(p) class="rule" align="center"|)re"
        R"re((ul|blockquote|table|tr|pre|code|b|i|s))>))re");
    QStringList open;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : piece.globalMatch(html)) {
        end = match.capturedEnd();
        if (match.hasCaptured(1)) {
            require(!open.isEmpty() && open.takeLast() == match.captured(1), "Tags cross in " + html);
        } else if (match.hasCaptured(2)) {
            open << match.captured(2);
        }
        if (match.captured(2) == "a") {
            requireHarmlessLink(match.captured(3), mentions);
        }
    }
    require(end == html.size(), "This is not permitted: " + html.mid(end, 100));
    require(open.isEmpty(), "A tag is left open in " + html);
}

QString textOfSpans(const std::vector<text::Span>& spans) {
    QString joined;
    for (const text::Span& span : spans) {
        require(span.mention.isEmpty() || !(span.code || span.linked), "A mention lies in code or a link.");
        joined += span.text;
    }
    return joined;
}

void requireSoundSpans(const QString& body) {
    text::walk(text::parse(body).get(), [](cmark_node* node, bool entering) {
        if (entering && text::holdsText(node)) {
            const std::vector<text::Span> spans = text::spansOf(node);
            require(textOfSpans(spans) == textOfSpans(text::withChannels(spans, knownChannels)),
                    "Marking channels has changed the text.");
        }
    });
}

void requireSoundPlainText(const QString& plain) {
    require(plain == plain.simplified() && plain.isValidUtf16(), "The plain text is not one clean line.");
    const QString excerpt = text::firstCharacters(plain, 30);
    require(plain.startsWith(excerpt) && excerpt.isValidUtf16(), "The excerpt cuts a character.");
    const QString normal = plain.normalized(QString::NormalizationForm_C);
    qsizetype end = 0;
    for (const text::Word& word : text::wordsOf(normal)) {
        require(end <= word.start && word.start <= word.end && word.end <= normal.size(), "Words overlap.");
        require(!word.folded.isEmpty() && !word.folded.contains(' ') && !word.folded.contains('"'),
                "This would not be one word to the index: " + word.folded);
        end = word.end;
    }
    require(text::comparable(plain).simplified().isEmpty() || text::holdsPhrase(plain, plain),
            "A text does not hold itself.");
}

class MarkdownTarget : public Target {
public:
    void play(const QByteArray& input) override {
        static const QRegularExpression handleForm(R"(\A[a-z0-9_]+(-[a-z0-9_]+)*\z)");
        const QString body = QString::fromUtf8(input);
        const QStringList mentions = text::mentions(body);
        require(mentions.filter(handleForm) == mentions, "These are not all handles: " + mentions.join(' '));
        for (const text::Block& block : text::render(body, isKnownMember, [] { return knownChannels; })) {
            if (block.kind != text::Block::Code) {
                requireOwnHtml(block.content, mentions);
            }
        }
        requireSoundSpans(body);
        requireSoundPlainText(text::plainText(body));
    }
};

} // namespace

std::unique_ptr<Target> markdownTarget() {
    return std::make_unique<MarkdownTarget>();
}

} // namespace belfry::fuzz
