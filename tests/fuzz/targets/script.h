#pragma once

#include <QHash>
#include <QJsonObject>

// Most inputs are lines of JSON. These spare them what neither a writer of seeds nor a fuzzer could guess.
namespace belfry::fuzz {

using Names = QHash<QByteArray, QByteArray>;

/// Puts its value for each `$name`. An unknown name stands for a UUID of its own.
QByteArray expanded(const QByteArray& text, const Names& names);

/// Empty for a line that is no JSON object.
QJsonObject fieldsIn(const QByteArray& line);

/// Gives a frame the next `n`, unless it brings one.
QByteArray numbered(QByteArray frame, int& count);

/// The milliseconds that a line such as `{"wait":1000}` lets pass.
qint64 waitIn(const QJsonObject& line);

} // namespace belfry::fuzz
