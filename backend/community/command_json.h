#pragma once

#include "backend/community/field_reader.h"

#include <QJsonDocument>

// A command as scripts write it, the outbox keeps it and the wire carries it.
namespace belfry {

inline constexpr qsizetype longestRequest = qsizetype{1024} * 1024;

QJsonObject commandToJson(Command command);
/// Reads `do` and the command's own fields, and refuses any others.
Command commandFromJson(const QJsonObject& json);
/// The hashes of the files that a command names.
QStringList filesNamedBy(const QJsonObject& command);

QByteArray compactJson(const QJsonObject& object);
/// Throws `invalid`, with the cause.
QJsonDocument parseJson(const QByteArray& bytes);
/// The same, also for anything but an object.
QJsonObject parseJsonObject(const QByteArray& bytes);

} // namespace belfry
