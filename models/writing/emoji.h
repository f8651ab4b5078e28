#pragma once

#include <QList>
#include <QString>

namespace belfry {

struct Emoji {
    QString glyph;
    QString name;  ///< Unicode's, in English.
    int group = 0; ///< From zero, in Unicode's order: smileys, people, nature and so on.
};

const QList<Emoji>& allEmoji();

// These two leave out what this computer's fonts cannot draw.
QList<Emoji> emojiInGroup(int group);
/// Those whose name has a word beginning with each word of `typed`. The closest names come first.
QList<Emoji> emojiNamed(const QString& typed, qsizetype most);

/// Whether it comes out as one picture, and not as a box or as its parts side by side.
bool canDrawEmoji(const QString& glyph);

} // namespace belfry
