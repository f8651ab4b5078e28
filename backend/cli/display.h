#pragma once

#include <QJsonObject>
#include <functional>

namespace belfry::cli {

// Answers as people read them in a terminal.

/// Puts each of the object's fields where `pattern` has its name in braces.
QString filled(const QString& pattern, const QJsonObject& object);
/// A line or more for each of `items`, and how to get the next page.
QString listed(const QJsonObject& answer, const QString& ifEmpty,
               const std::function<QString(const QJsonObject&)>& line);
QString indented(const QString& text);

QString showId(const QJsonObject& answer);
/// A list of handles, as “@ada, @kit”.
QString handlesIn(const QJsonValue& list);
// Of a post, a reply or a message.
QString byline(const QJsonObject& writing);
QString bodyOf(const QJsonObject& writing);
QString inFull(const QJsonObject& writing);
// Of a post.
QString counters(const QJsonObject& post);
QString inBrief(const QJsonObject& post);
QString showPosts(const QJsonObject& answer);

} // namespace belfry::cli
