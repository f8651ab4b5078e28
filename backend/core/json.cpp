#include "backend/core/json.h"

#include "backend/core/failure.h"

#include <QDateTime>

namespace belfry {

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonDocument parseJson(const QByteArray& bytes) {
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Failure(Error::Invalid,
                      QString("This is not JSON: %1 at byte %2.").arg(error.errorString()).arg(error.offset));
    }
    return document;
}

QJsonObject parseJsonObject(const QByteArray& bytes) {
    const QJsonDocument document = parseJson(bytes);
    if (!document.isObject()) {
        throw Failure(Error::Invalid, "A request is a JSON object.");
    }
    return document.object();
}

QJsonObject withoutEmptyTexts(QJsonObject json) {
    for (auto field = json.begin(); field != json.end();) {
        field = field->isString() && field->toString().isEmpty() ? json.erase(field) : field + 1;
    }
    return json;
}

QJsonObject withFlags(QJsonObject json, std::initializer_list<std::pair<const char*, bool>> flags) {
    for (const auto& [name, isSet] : flags) {
        if (isSet) {
            json[QLatin1String(name)] = true;
        }
    }
    return json;
}

QString isoTime(const QDateTime& time) {
    return time.toString(Qt::ISODateWithMs);
}

QString listToText(const QJsonArray& list) {
    return list.isEmpty() ? QString() : QString::fromUtf8(QJsonDocument(list).toJson(QJsonDocument::Compact));
}

QJsonArray listFromText(const QString& text) {
    return QJsonDocument::fromJson(text.toUtf8()).array();
}

} // namespace belfry
