#include "backend/text/words.h"

#include <QList>

namespace belfry::text {
namespace {

bool isUnspaced(char32_t character) {
    static const QList<QChar::Script> scripts{
        QChar::Script_Han,  QChar::Script_Hiragana, QChar::Script_Katakana, QChar::Script_Hangul,
        QChar::Script_Thai, QChar::Script_Lao,      QChar::Script_Khmer,    QChar::Script_Myanmar};
    return scripts.contains(QChar::script(character));
}

bool areOneWord(QChar left, QChar right) {
    const auto isInWord = [](QChar unit) { return unit.isLetterOrNumber() && !isUnspaced(unit.unicode()); };
    return isInWord(left) && isInWord(right);
}

} // namespace

QString comparable(const QString& text) {
    QString parts = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    // Other scripts' marks, such as the voicing of kana, make another letter and stay.
    parts.removeIf([](QChar unit) { return unit.unicode() >= 0x300 && unit.unicode() <= 0x36f; });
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

} // namespace belfry::text
