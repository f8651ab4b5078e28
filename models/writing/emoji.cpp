#include "models/writing/emoji.h"

#include "backend/text/words.h"

#include <QFile>
#include <QGlyphRun>
#include <QTextLayout>

namespace belfry {
namespace {

/// Zero if a font lacks any part of it.
qreal drawnWidth(const QString& glyph) {
    QTextLayout layout(glyph, QFont());
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    const bool isLacking = std::ranges::any_of(
        layout.glyphRuns(), [](const QGlyphRun& run) { return run.glyphIndexes().contains(0); });
    return isLacking ? 0 : line.naturalTextWidth();
}

QList<Emoji> readEmoji() {
    QFile file(":/emoji.txt");
    QList<Emoji> all;
    int group = -1;
    for (const bool isOpen = file.open(QFile::ReadOnly); isOpen && !file.atEnd();) {
        const QString line = QString::fromUtf8(file.readLine()).trimmed();
        const QString glyph = line.section(' ', 0, 0);
        if (glyph == "#") {
            ++group;
        } else {
            all << Emoji{glyph, line.section(' ', 1), group};
        }
    }
    return all;
}

QStringList foldedWords(const QString& name) {
    QStringList words;
    std::ranges::transform(text::wordsOf(name), std::back_inserter(words), &text::Word::folded);
    return words;
}

/// Asking the fonts is slow, so it is asked only of those that will be shown.
QList<Emoji> drawable(const QList<Emoji>& candidates, qsizetype most) {
    QList<Emoji> shown;
    for (const Emoji& emoji : candidates) {
        if (shown.size() < most && canDrawEmoji(emoji.glyph)) {
            shown << emoji;
        }
    }
    return shown;
}

} // namespace

bool canDrawEmoji(const QString& glyph) {
    static const qreal usual = drawnWidth("😀");
    const qreal width = drawnWidth(glyph);
    return width > 0 && width < 1.5 * usual;
}

const QList<Emoji>& allEmoji() {
    static const QList<Emoji> all = readEmoji();
    return all;
}

QList<Emoji> emojiInGroup(int group) {
    QList<Emoji> members = allEmoji();
    members.removeIf([group](const Emoji& emoji) { return emoji.group != group; });
    return drawable(members, members.size());
}

QList<Emoji> emojiNamed(const QString& typed, qsizetype most) {
    const QStringList wanted = foldedWords(typed);
    QList<Emoji> whole;
    QList<Emoji> begun;
    for (const Emoji& emoji : allEmoji()) {
        const QString name = ' ' + foldedWords(emoji.name).join(' ') + ' ';
        if (std::ranges::all_of(wanted, [&](const QString& word) { return name.contains(' ' + word); })) {
            (name.contains(' ' + wanted.join(' ') + ' ') ? whole : begun) << emoji;
        }
    }
    std::ranges::stable_sort(whole, {}, [](const Emoji& emoji) { return emoji.name.count(' '); });
    return wanted.isEmpty() ? QList<Emoji>() : drawable(whole + begun, most);
}

} // namespace belfry
