#pragma once

#include "backend/core/failure.h"

#include <QDateTime>
#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace belfry {

/// Fills a command's or query's fields from JSON, and throws `invalid` naming the first that is wrong.
/// A `null` counts as left out.
class FieldReader {
public:
    explicit FieldReader(QJsonObject request) : m_unread(std::move(request)) {}

    template <typename T>
    void operator()(const char* key, T& target) {
        if (!optional(key, target)) {
            throw Failure(Error::Invalid, QString("“%1” is missing.").arg(key));
        }
    }

    template <typename T>
    void operator()(const char* key, std::optional<T>& target) {
        if (!optional(key, target.emplace())) {
            target.reset();
        }
    }

    /// Leaves `target` as it is, and returns false, if the field was left out.
    template <typename T>
    bool optional(const char* key, T& target) {
        const bool given = has(key);
        if (const QJsonValue value = m_unread.take(QLatin1String(key)); given) {
            convert(key, value, target);
        }
        return given;
    }

    /// A name that knows its own key, such as a PostId.
    template <typename Name>
    void operator()(Name& name) {
        (*this)(Name::field, name.value);
    }

    template <typename... Names>
    void operator()(std::variant<Names...>& choice) {
        if ((int{has(Names::field)} + ...) != 1) {
            throw Failure(
                Error::Invalid,
                QString("Give exactly one of “%1”.").arg(QStringList{Names::field...}.join("”, “")));
        }
        const auto readIfGiven = [&]<typename Name>(Name name) {
            if (optional(Name::field, name.value)) {
                choice = name;
            }
        };
        (readIfGiven(Names{}), ...);
    }

    /// A group of fields that checks itself, such as a Paging.
    template <typename Group>
        requires requires(Group group, FieldReader reader) { group.readFrom(reader); }
    void operator()(Group& group) {
        group.readFrom(*this);
    }

    template <typename T>
    T take(const char* key) {
        T value{};
        (*this)(key, value);
        return value;
    }

    template <typename T>
    T take(const char* key, T otherwise) {
        optional(key, otherwise);
        return otherwise;
    }

    /// One value that has been looked up already.
    template <typename T>
    static T as(const char* key, const QJsonValue& value, std::optional<T> otherwise = {}) {
        T target{};
        if (!value.isUndefined() && !value.isNull()) {
            convert(key, value, target);
            return target;
        }
        if (!otherwise) {
            throw Failure(Error::Invalid, QString("“%1” is missing.").arg(key));
        }
        return *otherwise;
    }

    template <typename Request>
    Request read() {
        Request request;
        request.fields(*this);
        return request;
    }

    /// A field that nobody read is most likely a misspelt one, whose text would be lost without a word.
    void refuseTheRest() const;

    /// Throws `invalid` unless it is so: "“key” must be what."
    static void expect(bool isSo, const char* key, const char* what);

private:
    bool has(const char* key) const;

    static void convert(const char* key, const QJsonValue& value, QString& target);
    static void convert(const char* key, const QJsonValue& value, QStringList& target);
    static void convert(const char* key, const QJsonValue& value, QList<int>& target);
    static void convert(const char* key, const QJsonValue& value, bool& target);
    static void convert(const char* key, const QJsonValue& value, int& target);
    static void convert(const char* key, const QJsonValue& value, qint64& target);
    static void convert(const char* key, const QJsonValue& value, QDateTime& target);
    static void convert(const char* key, const QJsonValue& value, QJsonObject& target);
    static void convert(const char* key, const QJsonValue& value, QJsonArray& target);
    static void convert(const char* key, const QJsonValue& value, QHash<QString, int>& target);

    /// An enum goes by its name. Its feature supplies `fromName` and `nameOf`.
    template <typename Enum>
        requires std::is_enum_v<Enum>
    static void convert(const char* key, const QJsonValue& value, Enum& target) {
        fromName(as<QString>(key, value), target);
    }

    template <typename Struct>
        requires requires(Struct nested, FieldReader& reader) { nested.fields(reader); }
    static void convert(const char* key, const QJsonValue& value, Struct& target) {
        FieldReader fields(as<QJsonObject>(key, value));
        target.fields(fields);
        fields.refuseTheRest();
    }

    template <typename Struct>
    static void convert(const char* key, const QJsonValue& value, QList<Struct>& target) {
        expect(value.isArray(), key, "a list of objects");
        for (const auto& element : value.toArray()) {
            expect(element.isObject(), key, "a list of objects");
            convert(key, element, target.emplaceBack());
        }
    }

    QJsonObject m_unread;
};

} // namespace belfry
