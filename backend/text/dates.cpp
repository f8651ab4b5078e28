#include "backend/text/dates.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

namespace belfry::text {

namespace {

/// Seconds east of Greenwich.
int offsetOfZone(const QString& zone) {
    static const QHash<QString, int> hours{{"EST", -5}, {"EDT", -4}, {"CST", -6}, {"CDT", -5},
                                           {"MST", -7}, {"MDT", -6}, {"PST", -8}, {"PDT", -7},
                                           {"CET", 1},  {"CEST", 2}, {"JST", 9}};
    static const QRegularExpression numeric(R"(([+-])(\d\d):?(\d\d)?)");
    const QRegularExpressionMatch match = numeric.match(zone);
    if (!match.hasMatch()) {
        return hours.value(zone.trimmed().toUpper()) * 3600;
    }
    return (match.captured(1) == "-" ? -60 : 60) *
           (match.captured(2).toInt() * 60 + match.captured(3).toInt());
}

/// Zero for no month. Some sites write it in their own language.
int monthNamed(const QString& name) {
    for (const auto language : {QLocale::C, QLocale::Portuguese, QLocale::Spanish, QLocale::French,
                                QLocale::German, QLocale::Italian, QLocale::Dutch}) {
        for (int month = 1; month <= 12 && name.size() >= 3; ++month) {
            if (QLocale(language).monthName(month).startsWith(name, Qt::CaseInsensitive)) {
                return month;
            }
        }
    }
    return 0;
}

} // namespace

// Qt's own RFC 2822 parser refuses the names of zones, two-digit years and a wrong weekday.
QDateTime parseDate(const QString& text) {
    static const QRegularExpression form(
        R"(^(?:(?<year>\d{4})-(?<number>\d\d?)-(?<day>\d\d?)|(?:\p{L}+\.?,? *)?(?<day2>\d\d?)[ -](?<name>\p{L}+)\.?,?[ -](?<year2>\d{4}|\d\d)))"
        R"((?:[T ,]+(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?<fraction>\.\d+)?)?(?<zone>.*))?$)");
    const QRegularExpressionMatch match = form.match(text.left(100).simplified());
    const auto number = [&](const char* group) { return match.captured(group).toInt(); };
    const int year = number("year") + number("year2");
    const int century = year >= 100 ? 0 : (year < 50 ? 2000 : 1900);
    const QDate date(century + year, number("number") + monthNamed(match.captured("name")),
                     number("day") + number("day2"));
    const QTime time(number("hour"), number("minute"), number("second"),
                     (match.captured("fraction").mid(1) + "000").first(3).toInt());
    return date.isValid() && time.isValid()
               ? QDateTime(date, time, Qt::UTC).addSecs(-offsetOfZone(match.captured("zone")))
               : QDateTime();
}

} // namespace belfry::text
