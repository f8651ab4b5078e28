#include "backend/events/calendar.h"

#include "backend/core/failure.h"
#include "backend/events/events.h"
#include "backend/text/markdown.h"

#include <QRegularExpression>

namespace belfry {

namespace {

constexpr qsizetype longestCalendarLine = 75; ///< In bytes.
constexpr int longestEventSummary = 100;

QString calendarText(QString text) {
    static const QRegularExpression special(R"(([\\;,]))");
    static const QRegularExpression lineEnd(R"(\R)");
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f])");
    return text.replace(special, R"(\\1)").replace(lineEnd, "\\n").remove(control);
}

QString calendarTime(const QDateTime& time) {
    return time.toUTC().toString("yyyyMMdd'T'HHmmss'Z'");
}

/// Folded between characters. Empty for an empty value.
QByteArray contentLine(const char* name, const QString& value) {
    if (value.isEmpty()) {
        return {};
    }
    const QByteArray line = name + (':' + value.toUtf8());
    QByteArrayList parts;
    for (qsizetype start = 0, end = 0; start < line.size(); start = end) {
        end = std::min(line.size(), start + longestCalendarLine - 1);
        while (end < line.size() && (line[end] & 0xc0) == 0x80) {
            --end;
        }
        parts << line.sliced(start, end - start);
    }
    return parts.join("\r\n ") + "\r\n";
}

QByteArray calendarEntry(Reader& reader, const PostId& id) {
    const RowId post = find(reader.db, reader.me, id).post;
    const Event event =
        found(Event::of(reader.db, post, 0), Reason::coded("no_event", "This post is not an event."));
    QString uuid;
    QString community;
    QString title;
    QString body;
    reader.db.each("SELECT p.uuid, c.uuid, title, body FROM posts p, community c WHERE p.id = ?", {post},
                   [&](Row& row) { row.into(uuid, community, title, body); });
    const QString summary =
        title.isEmpty() ? text::shortened(text::plainText(body), longestEventSummary) : title;
    // A calendar that already has this UID takes the higher SEQUENCE as an update.
    return contentLine("BEGIN", "VEVENT") + contentLine("UID", uuid) +
           contentLine("SEQUENCE", QString::number(event.revision)) +
           contentLine("DTSTAMP", calendarTime(reader.now)) +
           contentLine("DTSTART", calendarTime(event.starts)) +
           contentLine("DTEND", calendarTime(event.ends)) + contentLine("SUMMARY", calendarText(summary)) +
           contentLine("LOCATION", calendarText(event.place)) +
           contentLine("DESCRIPTION", calendarText(body)) +
           contentLine("URL", "belfry://" + community + "/topics/" + uuid) + contentLine("END", "VEVENT");
}

} // namespace

Calendar ExportEvents::run(Reader& reader) const {
    const std::vector<Entry> entries =
        post ? std::vector<Entry>{{*post}}
             : eventListing(reader, false).fetch(reader.db, {.limit = Paging::maxLimit}).entries;
    if (entries.empty()) { // the format has no empty calendar
        throw Failure(Error::NotFound, Reason::coded("no_upcoming_events", "There are no upcoming events."));
    }
    QByteArray bytes = contentLine("BEGIN", "VCALENDAR") + contentLine("VERSION", "2.0") +
                       contentLine("PRODID", "-//Belfry//Belfry//EN");
    for (const Entry& entry : entries) {
        bytes += calendarEntry(reader, {entry.key});
    }
    return {bytes + contentLine("END", "VCALENDAR")};
}

} // namespace belfry
