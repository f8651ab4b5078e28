#include "backend/core/field_reader.h"

namespace belfry {
namespace {

QString textOf(const char* key, const QJsonValue& value) {
    FieldReader::expect(value.isString(), key, "a string");
    FieldReader::expect(!value.toString().contains(QChar::Null), key, "free of NUL characters");
    return value.toString();
}

} // namespace

void FieldReader::expect(bool isSo, const char* key, const char* what) {
    if (!isSo) {
        throw Failure(Error::Invalid, QString("“%1” must be %2.").arg(key, what));
    }
}

void FieldReader::refuseTheRest() const {
    if (!m_unread.isEmpty()) {
        throw Failure(Error::Invalid,
                      QString("This request has no field “%1”.").arg(m_unread.begin().key().left(60)));
    }
}

bool FieldReader::has(const char* key) const {
    const QJsonValue value = m_unread[QLatin1String(key)];
    return !value.isUndefined() && !value.isNull();
}

void FieldReader::convert(const char* key, const QJsonValue& value, QString& target) {
    target = textOf(key, value);
}

void FieldReader::convert(const char* key, const QJsonValue& value, QStringList& target) {
    expect(value.isArray(), key, "a list of strings");
    for (const auto& element : value.toArray()) {
        expect(element.isString(), key, "a list of strings");
        target << element.toString();
    }
}

void FieldReader::convert(const char* key, const QJsonValue& value, QList<int>& target) {
    expect(value.isArray(), key, "a list of whole numbers");
    for (const auto& element : value.toArray()) {
        expect(element.toInt(0) == element.toInt(1), key, "a list of whole numbers");
        target << element.toInt();
    }
}

void FieldReader::convert(const char* key, const QJsonValue& value, bool& target) {
    expect(value.isBool(), key, "true or false");
    target = value.toBool();
}

void FieldReader::convert(const char* key, const QJsonValue& value, int& target) {
    // The default comes back for anything else.
    expect(value.toInt(0) == value.toInt(1), key, "a whole number");
    target = value.toInt();
}

void FieldReader::convert(const char* key, const QJsonValue& value, qint64& target) {
    expect(value.toInteger(0) == value.toInteger(1), key, "a whole number");
    target = value.toInteger();
}

void FieldReader::convert(const char* key, const QJsonValue& value, QDateTime& target) {
    target = QDateTime::fromString(textOf(key, value), Qt::ISODateWithMs);
    expect(target.isValid(), key, "a date and time in ISO 8601");
    const int year = target.toUTC().date().year();
    expect(year >= 1 && year <= 9999, key, "within the years 1 to 9999, in UTC");
}

void FieldReader::convert(const char* key, const QJsonValue& value, QJsonObject& target) {
    expect(value.isObject(), key, "an object");
    target = value.toObject();
}

void FieldReader::convert(const char* key, const QJsonValue& value, QJsonArray& target) {
    expect(value.isArray(), key, "a list");
    target = value.toArray();
}

void FieldReader::convert(const char* key, const QJsonValue& value, QHash<QString, int>& target) {
    QJsonObject counts;
    convert(key, value, counts);
    for (auto count = counts.constBegin(); count != counts.constEnd(); ++count) {
        expect(count->toInt(0) == count->toInt(1), key, "an object of whole numbers");
        target[count.key()] = count->toInt();
    }
}

} // namespace belfry
