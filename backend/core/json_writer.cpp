#include "backend/core/json_writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <array>
#include <charconv>

namespace belfry {

void JsonWriter::addJson(const char* key, QByteArrayView json) {
    m_members.append({key, m_values.size(), json.size()});
    m_values.append(json.data(), json.size());
}

void JsonWriter::addNumber(const char* key, qint64 number) {
    std::array<char, 20> digits{};
    addJson(key, {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

void JsonWriter::addText(const char* key, const QString& text) {
    const auto isPlain = [](QChar unit) {
        return unit >= u' ' && unit <= u'~' && unit != u'"' && unit != u'\\';
    };
    if (!std::ranges::all_of(text, isPlain)) {
        addJson(key, QByteArrayView(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact))
                         .sliced(1)
                         .chopped(1));
        return;
    }
    m_members.append({key, m_values.size(), text.size() + 2});
    m_values.append('"');
    std::ranges::transform(text, std::back_inserter(m_values), &QChar::toLatin1);
    m_values.append('"');
}

QByteArray JsonWriter::take() {
    std::ranges::sort(m_members,
                      [](const Member& one, const Member& other) { return qstrcmp(one.key, other.key) < 0; });
    QByteArray json;
    json.reserve(m_values.size() + 16 * m_members.size() + 64);
    json += '{';
    for (const auto& [key, start, size] : std::as_const(m_members)) {
        json.append(json.size() == 1 ? "\"" : ",\"")
            .append(key)
            .append("\":")
            .append(m_values.data() + start, size);
    }
    json += '}';
    m_members.clear();
    m_values.clear();
    return json;
}

} // namespace belfry
