#include "models/writing/spell_checker.h"

#include "models/core/in_background.h"
#include "models/writing/dictionaries.h"

#include <QTextBlock>
#include <QTextDocument>
#include <QTextLayout>

namespace belfry {

namespace {

/// Longer lines are pasted, not typed, and would be checked again at each key.
constexpr qsizetype longestCheckedLine = 5000;

/// Loaded on another thread when the first letter is typed, and from then on used on the GUI thread alone.
std::shared_ptr<Dictionaries>& loadedDictionaries() {
    static std::shared_ptr<Dictionaries> loaded;
    return loaded;
}

class Underliner : public QSyntaxHighlighter {
public:
    Underliner(QTextDocument* text, const Preferences& preferences, const QColor& color, QObject* parent)
        : QSyntaxHighlighter(parent), m_preferences(&preferences) {
        m_format.setFontUnderline(true);
        m_format.setForeground(color); // Qt Quick draws an underline in the text's colour
        setDocument(text);
    }

private:
    enum State { InProse, InCode };

    void highlightBlock(const QString& line) override {
        static const QRegularExpression fence("^ {0,3}(```|~~~)");
        static const QRegularExpression word(
            R"((?:`[^`]*+`?|\$\S[^$]*+\$|[@#:/\\]\S*+|\S*?\w[@_\d./]\w\S*+|\w++://\S*+)(*SKIP)(*FAIL))"
            R"(|[\p{Lu}\p{Ll}\p{M}]{2,}+(?:['’]\p{Ll}++)?)");
        const bool isFence = line.contains(fence);
        setCurrentBlockState((previousBlockState() == InCode) != isFence ? InCode : InProse);
        if (isFence || currentBlockState() == InCode || line.isEmpty() || line.size() > longestCheckedLine ||
            !m_preferences || !load()) {
            return;
        }
        const QStringList own = m_preferences->ownWords();
        for (const QRegularExpressionMatch& match : word.globalMatch(line)) {
            const QString typed = match.captured();
            const bool isBeingTyped = match.capturedEnd() == line.size() && !currentBlock().next().isValid();
            const bool hasInnerCapital = !typed.sliced(1).isLower(); // an acronym, or a product
            if (!isBeingTyped && !hasInnerCapital && !own.contains(typed, Qt::CaseInsensitive) &&
                loadedDictionaries()->isMisspelt(typed)) {
                setFormat(int(match.capturedStart()), int(typed.size()), m_format);
            }
        }
    }

    /// Returns whether they are loaded already.
    bool load() {
        if (!loadedDictionaries() && !std::exchange(m_isLoading, true)) {
            inBackground(
                *QThreadPool::globalInstance(), this,
                [] { return std::make_shared<Dictionaries>(QLocale::system().uiLanguages()); },
                [this](const std::shared_ptr<Dictionaries>& loaded) {
                    loadedDictionaries() = loaded;
                    rehighlight();
                });
        }
        return loadedDictionaries() != nullptr;
    }

    QPointer<const Preferences> m_preferences;
    QTextCharFormat m_format;
    bool m_isLoading = false;
};

} // namespace

SpellChecker::SpellChecker(QObject* parent) : QObject(parent) {
    connect(this, &SpellChecker::settingsChanged, this, &SpellChecker::restart);
}

void SpellChecker::restart() {
    delete m_underliner;
    if (m_document && m_preferences) {
        m_underliner = new Underliner(m_document->textDocument(), *m_preferences, m_color, this);
    }
}

QVariantMap SpellChecker::mistakeAt(int position) const {
    const QTextBlock block = m_underliner ? m_underliner->document()->findBlock(position) : QTextBlock();
    for (const QTextLayout::FormatRange& range :
         block.isValid() ? block.layout()->formats() : QList<QTextLayout::FormatRange>()) {
        if (const int start = block.position() + range.start;
            position >= start && position <= start + range.length && loadedDictionaries()) {
            const QString word = block.text().mid(range.start, range.length);
            return {{"word", word},
                    {"start", start},
                    {"suggestions", loadedDictionaries()->suggestionsFor(word)}};
        }
    }
    return {{"word", ""}, {"start", 0}, {"suggestions", QStringList()}};
}

void SpellChecker::learn(const QString& word) {
    if (m_preferences) {
        m_preferences->addOwnWord(word);
        restart();
    }
}

} // namespace belfry
