#include "backend/text/words.h"

#include <QHash>
#include <QList>
#include <libstemmer.h>
#include <memory>

namespace belfry::text {
namespace {

bool isUnspaced(char32_t character) {
    static const QList<QChar::Script> scripts{
        QChar::Script_Han,  QChar::Script_Hiragana, QChar::Script_Katakana, QChar::Script_Hangul,
        QChar::Script_Thai, QChar::Script_Lao,      QChar::Script_Khmer,    QChar::Script_Myanmar};
    const bool lengthensKana = character == U'ー' || character == U'ｰ'; // these belong to no one script
    return character >= 0x80 && (lengthensKana || scripts.contains(QChar::script(character)));
}

bool areOneWord(QChar left, QChar right) {
    const auto isInWord = [](QChar unit) { return unit.isLetterOrNumber() && !isUnspaced(unit.unicode()); };
    return isInWord(left) && isInWord(right);
}

/// Other marks, such as the voicing of kana, make another letter.
bool isAccent(QChar unit) {
    const char16_t code = unit.unicode();
    const bool isHebrewOrArabic = code >= 0x590 && code <= 0x6ff;
    const bool picksVariant = code >= 0xfe00 && code <= 0xfe0f;
    return (code >= 0x300 && code <= 0x36f) || (isHebrewOrArabic && unit.isMark()) || picksVariant;
}

enum class Part { Separator, Letter, Mark, WholeWord };

Part partOf(char32_t character) {
    if (QChar::isMark(character) || character == U'ﾞ' || character == U'ﾟ') {
        return Part::Mark;
    }
    if (QChar::isLetterOrNumber(character)) {
        return isUnspaced(character) ? Part::WholeWord : Part::Letter;
    }
    return QChar::category(character) == QChar::Symbol_Other ? Part::WholeWord : Part::Separator;
}

char32_t characterAt(const QString& text, qsizetype at) {
    const bool isPair = text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate();
    return isPair ? QChar::surrogateToUcs4(text[at], text[at + 1]) : text[at].unicode();
}

/// Sets `c++` and `c#` apart from `c`. The sign goes first, so that a half-typed `c` begins neither.
void takeLanguageSign(const QString& text, Word& word) {
    const QStringView rest = QStringView(text).sliced(word.end);
    const qsizetype length = rest.startsWith(u"++") ? 2 : (rest.startsWith('#') ? 1 : 0);
    if (length == 0 || !text[word.end - 1].isLetter() || text[word.end - 1].unicode() >= 0x80) {
        return;
    }
    // `c++17` has its sign, but `page#2` and `a++b` have none.
    if (const QChar next = length < rest.size() ? rest[length] : QChar();
        next.unicode() < 0x80 && (length == 2 ? next.isLetter() : next.isLetterOrNumber())) {
        return;
    }
    word.folded.prepend(length == 2 ? u'⁺' : u'♯');
    word.end += length;
}

} // namespace

QString comparable(const QString& text) {
    if (std::ranges::all_of(text, [](QChar unit) { return unit.unicode() < 0x80; })) {
        return text.toLower();
    }
    // Unicode does not take these apart.
    static const QHash<QChar, QString> spelledOut{{u'ß', "ss"}, {u'æ', "ae"}, {u'œ', "oe"}, {u'ø', "o"},
                                                  {u'ł', "l"},  {u'đ', "d"},  {u'ħ', "h"},  {u'ı', "i"}};
    QString parts;
    for (const QChar unit : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (const auto letters = spelledOut.find(unit); letters != spelledOut.end()) {
            parts += *letters;
        } else if (!isAccent(unit)) {
            parts += unit;
        }
    }
    return parts.normalized(QString::NormalizationForm_C);
}

bool holdsPhrase(const QString& text, const QString& phrase) {
    const QString whole = ' ' + comparable(text).simplified() + ' ';
    const QString part = comparable(phrase).simplified();
    for (qsizetype at = part.isEmpty() ? -1 : whole.indexOf(part); at >= 0;
         at = whole.indexOf(part, at + 1)) {
        if (!areOneWord(whole[at - 1], part.front()) && !areOneWord(part.back(), whole[at + part.size()])) {
            return true;
        }
    }
    return false;
}

std::vector<Word> wordsOf(const QString& text) {
    std::vector<Word> words;
    words.reserve(size_t(text.size() / 4));
    Part previous = Part::Separator;
    for (qsizetype at = 0, next = 0; at < text.size(); at = next) {
        const char32_t character = characterAt(text, at);
        next = at + (QChar::requiresSurrogates(character) ? 2 : 1);
        const Part part = partOf(character);
        if (part == Part::WholeWord || (part == Part::Letter && previous != Part::Letter)) {
            // A break is a word too, or the end of one sentence and the start of the next would make a
            // phrase.
            if (previous == Part::Separator && !words.empty() && isUnspaced(character) &&
                isUnspaced(characterAt(text, words.back().start))) {
                words.push_back({"、", words.back().end, at});
            }
            words.push_back({.start = at});
        }
        previous = part == Part::Mark ? previous : part;
        if (previous != Part::Separator) {
            words.back().end = next;
        }
    }
    for (Word& word : words) {
        if (word.folded.isEmpty()) { // folding can bring punctuation in: ㈱ becomes (株)
            word.folded = comparable(text.sliced(word.start, word.end - word.start));
            word.folded.removeIf(
                [](QChar unit) { return unit.unicode() < 0x80 && !unit.isLetterOrNumber(); });
            takeLanguageSign(text, word);
        }
    }
    std::erase_if(words, [](const Word& word) { return word.folded.isEmpty(); });
    return words;
}

QString stemOf(const QString& folded) {
    constexpr qsizetype longestEnglishWord = 40;
    if (folded.size() < 3 || folded.size() > longestEnglishWord ||
        !std::ranges::all_of(folded, [](QChar unit) { return unit >= 'a' && unit <= 'z'; })) {
        return folded;
    }
    // Most words of a text are among a few thousand.
    constexpr qsizetype mostStemsKept = 4000;
    thread_local QHash<QString, QString> stems;
    if (const auto known = stems.constFind(folded); known != stems.cend()) {
        return *known;
    }
    if (stems.size() >= mostStemsKept) {
        stems.clear();
    }
    thread_local const std::unique_ptr<sb_stemmer, decltype(&sb_stemmer_delete)> stemmer(
        sb_stemmer_new("english", "UTF_8"), sb_stemmer_delete);
    const QByteArray word = folded.toLatin1();
    const sb_symbol* stem = sb_stemmer_stem(
        stemmer.get(), reinterpret_cast<const sb_symbol*>(word.constData()), int(word.size()));
    return stems[folded] =
               QString::fromLatin1(reinterpret_cast<const char*>(stem), sb_stemmer_length(stemmer.get()));
}

} // namespace belfry::text
