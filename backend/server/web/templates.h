#pragma once

#include <QJsonObject>

namespace belfry::server::web {

/// Fills the Mustache template `resources/web/pages/NAME.html`, in the thread's ReaderLanguage. `{{name}}` is
/// escaped. `{{_ Some text}}` is translated, and `{{> name}}` stands for the file of that name in `parts`. An
/// empty text and zero count as false.
QByteArray render(const QString& name, const QJsonObject& data);

QByteArray resource(const QString& path);

} // namespace belfry::server::web
