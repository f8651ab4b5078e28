#include "tests/fuzz/targets/script.h"

#include <QJsonDocument>
#include <QUuid>

namespace belfry::fuzz {

QByteArray expanded(const QByteArray& text, const Names& names) {
    const auto isInName = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_'; };
    const QByteArrayList parts = text.split('$');
    QByteArray result = parts.first();
    for (const QByteArray& part : parts.sliced(1)) {
        const QByteArray name = part.first(std::ranges::find_if_not(part, isInName) - part.begin());
        result += names.contains(name) ? names[name]
                                       : QUuid::createUuidV5(QUuid(), name).toByteArray(QUuid::WithoutBraces);
        result += part.sliced(name.size());
    }
    return result;
}

QJsonObject fieldsIn(const QByteArray& line) {
    return QJsonDocument::fromJson(line).object();
}

QByteArray numbered(QByteArray frame, int& count) {
    if (frame.startsWith("{\"") && !frame.contains("\"n\":")) {
        frame.insert(1, "\"n\":" + QByteArray::number(++count) + ',');
    }
    return frame;
}

qint64 waitIn(const QJsonObject& line) {
    return std::max(0, line["wait"].toInt());
}

} // namespace belfry::fuzz
