#pragma once

#include "backend/import/file_tree.h"

#include <QJsonObject>

namespace belfry::importer {

// Any failure here, a visitor's too, names the file.

/// Streams a file that holds a list of objects.
void readJsonList(const FileTree& tree, const QString& path,
                  const std::function<void(const QJsonObject&)>& visit);
/// Nothing for a file that does not begin as a JSON object does.
std::optional<QJsonObject> readJsonObject(const FileTree& tree, const QString& path);
void inFile(const QString& name, const std::function<void()>& work);

} // namespace belfry::importer
