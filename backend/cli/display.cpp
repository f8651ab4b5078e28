#include "backend/cli/display.h"
#include "backend/text/markdown.h"
#include <QDateTime>
#include <QJsonArray>
#include <QRegularExpression>

namespace belfry::cli {

namespace {

QString attached(const QJsonObject& writing) {
    QString lines;
    for (const auto& entry : writing["files"].toArray()) {
        const QJsonObject file = entry.toObject();
        lines += filled("\n    [{name}, {size} bytes] {hash}", file) +
                 (file.contains("alt") ? '\n' + indented(file["alt"].toString()) : "");
    }
    return lines;
}

} // namespace

QString filled(const QString& pattern, const QJsonObject& object) {
    static const QRegularExpression placeholder(R"(\{(\w+)\})");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        const QString value = object[match.captured(1)].toVariant().toString();
        text += pattern.mid(done, match.capturedStart() - done);
        text +=
            QStringList{"created", "at", "expires", "closes", "starts", "ends"}.contains(match.captured(1))
                ? QDateTime::fromString(value, Qt::ISODateWithMs).toLocalTime().toString("yyyy-MM-dd HH:mm")
                : value;
        done = match.capturedEnd();
    }
    return text + pattern.mid(done);
}

QString listed(const QJsonObject& answer, const QString& ifEmpty,
               const std::function<QString(const QJsonObject&)>& line) {
    QStringList lines;
    for (const auto& item : answer["items"].toArray()) {
        lines << line(item.toObject());
    }
    if (lines.isEmpty()) {
        lines << ifEmpty;
    }
    if (answer.contains("next")) {
        lines << filled("For more, add --cursor {next}", answer);
    }
    return lines.join('\n');
}

QString showId(const QJsonObject& answer) {
    return answer["id"].toString();
}

QString handlesIn(const QJsonValue& list) {
    const QStringList handles = list.toVariant().toStringList();
    return handles.isEmpty() ? "nobody" : '@' + handles.join(", @");
}

QString indented(const QString& text) {
    return "    " + text.trimmed().replace('\n', "\n    ");
}

QString byline(const QJsonObject& writing) {
    QString pattern = "{created}  @{author}";
    pattern += writing.contains("channel") ? " in #{channel}" : "";
    pattern += writing.contains("reposted_by") ? ", reposted by @{reposted_by}" : "";
    return filled(pattern + "  {id}", writing);
}

QString bodyOf(const QJsonObject& writing) {
    return writing["emptied"].toBool() ? "(This post was deleted.)" : writing["body"].toString();
}

QString inFull(const QJsonObject& writing) {
    const QString credit = writing.contains("source") ? filled("\n    ({source}, {licence})", writing) : "";
    return byline(writing) + '\n' + indented(bodyOf(writing)) + attached(writing) + credit + '\n';
}

QString counters(const QJsonObject& post) {
    return filled("replies {replies} · likes {likes} · reposts {reposts} · views {views}", post);
}

QString inBrief(const QJsonObject& post) {
    const QString gist = post["title"].toString(text::firstCharacters(text::plainText(bodyOf(post)), 100));
    return byline(post) + '\n' + indented(gist + '\n' + counters(post));
}

QString showPosts(const QJsonObject& answer) {
    return listed(answer, "No posts.", inBrief);
}

} // namespace belfry::cli
