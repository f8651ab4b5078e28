#include "backend/members/text_limits.h"

#include "backend/core/failure.h"
#include "backend/store/values.h"
#include "backend/text/names.h"

#include <QLocale>

namespace belfry {

QString checked(const QString& text, const Limit& limit) {
    const qsizetype length =
        text.size() - std::ranges::count_if(text, [](QChar unit) { return unit.isLowSurrogate(); });
    if (length > limit.characters) {
        const QLocale english(QLocale::English);
        throw Failure(Error::TooLarge,
                      Reason::coded("text_too_long", "The %1 has %2 characters; the limit is %3.")
                          .arg(limit.what, english.toString(length), english.toString(limit.characters)));
    }
    if (text.contains(QChar::Null)) {
        throw Failure(Error::Invalid,
                      Reason::coded("text_has_nul", "The %1 holds a NUL character.").arg(limit.what));
    }
    if (!text.isValidUtf16()) {
        throw Failure(Error::Invalid,
                      Reason::coded("text_not_unicode", "The %1 is not valid Unicode.").arg(limit.what));
    }
    return storable(text);
}

QString checkedNotBlank(const QString& text, const Limit& limit) {
    QString kept = checked(text, limit);
    if (kept.trimmed().isEmpty()) {
        throw Failure(Error::Invalid, Reason::coded("text_empty", "The %1 is empty.").arg(limit.what));
    }
    return kept;
}

QString checkedBody(const QString& text, const Limit& limit, bool mayBeBlank) {
    return mayBeBlank ? checked(text, limit) : checkedNotBlank(text, limit);
}

QString checkedLine(const QString& text, const Limit& limit) {
    return checked(text, limit).simplified();
}

QString checkedName(const QString& text, const Limit& limit) {
    QString name = checkedLine(text, limit);
    if (text::visibleName(name) != name) {
        throw Failure(
            Error::Invalid,
            Reason::coded("text_hides_characters",
                          "The %1 holds a character that cannot be seen, or that turns text around.")
                .arg(limit.what));
    }
    return name;
}

QString mendedText(const QString& text) {
    return (text.isValidUtf16() ? QString(text) : QString::fromStdU32String(text.toStdU32String()))
        .remove(QChar::Null);
}

QString fittedLine(const QString& text, const Limit& limit) {
    const QString line = mendedText(text).simplified();
    const std::u32string letters = line.toStdU32String();
    return std::ssize(letters) <= limit.characters
               ? line
               : QString::fromUcs4(letters.data(), limit.characters - 1).trimmed() + u'…';
}

} // namespace belfry
