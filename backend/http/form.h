#pragma once

#include "backend/http/request_parser.h"

#include <QMultiMap>

namespace belfry::server {

struct Upload {
    QString name;
    QByteArray bytes;
};

/// What a browser sends: the fields of a request's query, and then those of its body.
struct Form {
    /// Takes bodies that are URL-encoded or multipart. Throws `invalid` for one that is cut short.
    static Form of(const HttpRequest& request);

    QString value(const QString& name) const { return fields.value(name); }

    QMultiMap<QString, QString> fields; ///< With LF for each line ending.
    QList<Upload> uploads;
};

/// Empty if the request has none of that name.
QByteArray cookieOf(const HttpRequest& request, const QByteArray& name);

} // namespace belfry::server
