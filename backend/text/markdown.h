#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace belfry::text {

/// The distinct handles that a body mentions, in lower case and in order. They need not be anyone's.
/// A block quote holds someone else's words, so a handle in one is no mention.
QStringList mentions(const QString& markdown);

/// The words of a body on one line, without Markdown's marks.
QString plainText(const QString& markdown);

/// The first `count` characters as people count them: a family emoji or an accented letter is one.
QString firstCharacters(const QString& text, int count);
/// The same, with an ellipsis in place of the last if more follow.
QString shortened(const QString& text, int count);

/// By its first letter outside mentions and addresses, which are Latin in every language.
bool runsRightToLeft(const QString& text);

/// A part of a body that is drawn in one frame.
struct Block {
    /// `Whole` ends a body that is too much to draw at once, and holds all of its Markdown.
    enum Kind { Prose, Quote, Code, Whole };

    Kind kind = Prose;
    QString content;  ///< Plain text for code. Otherwise HTML that we wrote, which can load nothing.
    QString language; ///< Of code, as its fence names it.
};

/// Mentions of members become links to `/members/HANDLE`, and `#name` one to `/channels/NAME`. The only other
/// links are to the web, to mail and to `belfry://`. `channelNames` is asked only of a body that has a `#`.
std::vector<Block> render(const QString& markdown, const std::function<bool(const QString& handle)>& isMember,
                          const std::function<QStringList()>& channelNames);

/// In pieces that are each quick to draw, cut at line ends where there are any.
QStringList inPieces(const QString& text);

/// Whether the address may be handed to the desktop.
bool isSafeToOpen(const QString& url);

} // namespace belfry::text
