#include "backend/exchange/generator/prose.h"

#include "backend/exchange/generator/vocabulary.h"

namespace belfry::generator {
namespace {

constexpr int chineseOneIn = 12;
constexpr qsizetype rareWords = 200'000;

/// Stands for the names and jargon that give real text, and so its index, a long tail.
QString coinedWord(Dice& dice) {
    const QStringList& syllables = Vocabulary::get().syllables;
    QString word;
    for (qsizetype rest = syllables.size() + dice.skewed(rareWords, 50); rest > 0; rest /= syllables.size()) {
        word += syllables[rest % syllables.size()];
    }
    word[0] = word[0].toUpper();
    return word;
}

QString filling(Dice& dice, QChar gap) {
    const Vocabulary& words = Vocabulary::get();
    switch (gap.unicode()) {
    case 'N': return dice.favouringFirst(words.nouns);
    case 'V': return dice.favouringFirst(words.verbs);
    case 'A': return dice.favouringFirst(words.adjectives);
    case 'C': return dice.favouringFirst(words.chineseWords);
    case 'R': return coinedWord(dice);
    default: return QString::number(2 + dice.skewed(500, 3));
    }
}

QString filledIn(Dice& dice, const QStringList& patterns) {
    const QString& pattern = dice.any(patterns);
    QString text;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '%') {
            text += filling(dice, pattern[++at]);
        } else {
            text += pattern[at];
        }
    }
    return text;
}

QString paragraphOf(Dice& dice, bool isChinese) {
    const Vocabulary& words = Vocabulary::get();
    QStringList sentences;
    for (qsizetype left = 1 + dice.skewed(5, 1); left > 0; --left) {
        sentences << filledIn(dice, isChinese ? words.chineseSentences : words.sentences);
    }
    if (dice.oneIn(15)) {
        sentences << dice.any(words.emoji);
    }
    return sentences.join(isChinese ? "" : " ");
}

} // namespace

PostText postText(Dice& dice) {
    const Vocabulary& words = Vocabulary::get();
    const bool isChinese = dice.oneIn(chineseOneIn);
    QStringList blocks;
    for (qsizetype left = 1 + dice.skewed(5, 0.5); left > 0; --left) {
        blocks << paragraphOf(dice, isChinese);
    }
    if (!isChinese && dice.oneIn(20)) {
        const QStringList items{filling(dice, 'N'), filling(dice, 'N'), filling(dice, 'N')};
        blocks << "- " + items.join("\n- ");
    }
    return {dice.oneIn(2) ? filledIn(dice, isChinese ? words.chineseSentences : words.titles) : QString(),
            blocks.join("\n\n")};
}

QString remark(Dice& dice) {
    return paragraphOf(dice, dice.oneIn(chineseOneIn));
}

} // namespace belfry::generator
