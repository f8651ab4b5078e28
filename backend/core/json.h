#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace belfry {

/// In bytes: a line of a script, or a frame from a replica.
inline constexpr qsizetype longestRequest = qsizetype{1024} * 1024;

QByteArray compactJson(const QJsonObject& object);
/// Throws `invalid`, with the cause.
QJsonDocument parseJson(const QByteArray& bytes);
/// The same, also for anything but an object.
QJsonObject parseJsonObject(const QByteArray& bytes);

// For answers, which leave out what does not apply.
QJsonObject withoutEmptyTexts(QJsonObject json);
/// Adds the flags that are set.
QJsonObject withFlags(QJsonObject json, std::initializer_list<std::pair<const char*, bool>> flags);
QString isoTime(const QDateTime& time);

// As a column holds a list: empty for none.
QString listToText(const QJsonArray& list);
QJsonArray listFromText(const QString& text);

} // namespace belfry
