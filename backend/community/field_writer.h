#pragma once

#include "backend/community/requests.h"

#include <QJsonObject>

namespace belfry {

/// Turns a command's fields into the JSON that FieldReader reads them from.
class FieldWriter {
public:
    QJsonObject json;

    template <typename T>
    void operator()(const char* key, const T& value) {
        json[QLatin1String(key)] = convert(value);
    }

    template <typename T>
    void operator()(const char* key, const std::optional<T>& value) {
        if (value) {
            (*this)(key, *value);
        }
    }

    template <typename T>
    void optional(const char* key, const T& value) {
        if (value != T()) {
            (*this)(key, value);
        }
    }

    template <typename Name>
    void operator()(const Name& name) {
        (*this)(Name::field, name.value);
    }

    template <typename... Names>
    void operator()(const std::variant<Names...>& choice) {
        std::visit([this](const auto& name) { (*this)(name); }, choice);
    }

private:
    static QJsonValue convert(const auto& value) { return QJsonValue::fromVariant(value); }
    static QJsonValue convert(const Attachments& attachments) { return files::toJson(attachments); }
    static QJsonValue convert(InboxType type) { return nameOf(type); }
    static QJsonValue convert(const QDateTime& time) { return time.toUTC().toString(Qt::ISODateWithMs); }
    static QJsonValue convert(const ViewCounts& counts) {
        QJsonObject object;
        for (const auto& [post, count] : counts.asKeyValueRange()) {
            object[post] = count;
        }
        return object;
    }
};

} // namespace belfry
