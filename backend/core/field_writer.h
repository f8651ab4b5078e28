#pragma once

#include <QDateTime>
#include <QHash>
#include <QJsonArray>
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
    template <typename T>
    static QJsonValue convert(const T& value) {
        if constexpr (std::is_enum_v<T>) {
            return nameOf(value);
        } else if constexpr (requires(T nested, FieldWriter& writer) { nested.fields(writer); }) {
            FieldWriter writer;
            T(value).fields(writer);
            return writer.json;
        } else {
            return QJsonValue::fromVariant(value);
        }
    }

    static QJsonValue convert(const QStringList& texts) { return QJsonArray::fromStringList(texts); }

    template <typename Element>
    static QJsonValue convert(const QList<Element>& elements) {
        QJsonArray list;
        for (const Element& element : elements) {
            list << convert(element);
        }
        return list;
    }

    static QJsonValue convert(const QDateTime& time) { return time.toUTC().toString(Qt::ISODateWithMs); }
    static QJsonValue convert(const QHash<QString, int>& counts) {
        QJsonObject object;
        for (const auto& [name, count] : counts.asKeyValueRange()) {
            object[name] = count;
        }
        return object;
    }
};

} // namespace belfry
