#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace belfry::text {

/// The distinct handles that a body mentions, in lower case and in order. They need not be anyone's.
QStringList mentions(const QString& markdown);

/// The words of a body on one line, without Markdown's marks.
QString plainText(const QString& markdown);

/// The first `count` characters as people count them: a family emoji or an accented letter is one.
QString firstCharacters(const QString& text, int count);

/// A part of a body that is drawn in one frame.
struct Block {
    enum Kind { Prose, Quote, Code };

    Kind kind = Prose;
    QString content; ///< Plain text for code. Otherwise HTML that we wrote, which can load nothing.
};

/// Mentions of members become links to `/members/HANDLE`. The only other links are to the web and to mail.
std::vector<Block> render(const QString& markdown,
                          const std::function<bool(const QString& handle)>& isMember);

bool isSafeToOpen(const QString& url);

} // namespace belfry::text
