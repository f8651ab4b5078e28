#include "tests/fuzz/driver/json_mutator.h"

#include <QJsonDocument>

namespace belfry::fuzz {
namespace {

QJsonValue valueOfLine(const QByteArray& line) {
    const QJsonDocument document = QJsonDocument::fromJson(line);
    return document.isArray() ? QJsonValue(document.array()) : document.object();
}

QByteArray lineOfValue(const QJsonValue& value) {
    return (value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject()))
        .toJson(QJsonDocument::Compact);
}

const QJsonArray& oddValues() {
    static const QJsonArray values = valueOfLine(R"([
        null, true, false, [], {}, [[]], 0, 1, 2, -1, 0.5, 1e300, 2147483647, 2147483648, -2147483648,
        9007199254740992, 4611686018427387904, 9223372036854775807, -9223372036854775807, -9223372036854775808,
        "", " ", "\n", "\u0000", "\ud800", "\ufeffx", "%1", "?", "'", "*", "ß", "İ", "KIT", "@kit #tea", "$new",
        "0001-01-01T00:00:00Z", "1969-12-31T23:59:59Z", "9999-12-31T23:59:59-14:00"])")
                                         .toArray();
    return values;
}

} // namespace

JsonMutator::JsonMutator(const QByteArrayList& seeds, MutateBytes mutateBytes)
    : m_mutateBytes(std::move(mutateBytes)), m_lines(seeds.join('\n').split('\n')) {
    m_lines.removeAll(QByteArray());
    for (const QByteArray& line : std::as_const(m_lines)) {
        learn(valueOfLine(line));
    }
}

void JsonMutator::learn(const QJsonValue& value) {
    for (const QJsonValue element : value.toArray()) {
        learn(element);
    }
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        if (!m_values[key].contains(object[key])) {
            m_values[key] << object[key];
        }
        m_neighbours[key] += object.keys();
        learn(object[key]);
    }
}

QByteArray JsonMutator::mutated(const QByteArray& input, quint32 seed) {
    m_random.seed(seed);
    if (percent(10)) {
        return m_mutateBytes(input);
    }
    QByteArrayList lines = input.trimmed().split('\n');
    do { // a change costs far less than playing it
        changeOneOf(lines);
    } while (!lines.isEmpty() && percent(50));
    return lines.join('\n');
}

void JsonMutator::changeOneOf(QByteArrayList& lines) {
    const qsizetype at = below(lines.size());
    const qsizetype choice = below(100);
    if (choice < 75) {
        lines[at] = lineOfValue(changed({}, valueOfLine(lines[at])));
    } else if (choice < 90) {
        lines.insert(below(lines.size() + 1), among(percent(70) ? m_lines : lines));
    } else if (choice < 97) {
        lines.removeAt(at);
    } else {
        lines.move(at, below(lines.size()));
    }
}

QJsonValue JsonMutator::changed(const QString& key, const QJsonValue& value) {
    const bool goesDeeper = key.isEmpty() || percent(90);
    if (goesDeeper && !value.toObject().isEmpty()) {
        return changedObject(value.toObject());
    }
    if (goesDeeper && !value.toArray().isEmpty()) {
        return changedArray(key, value.toArray());
    }
    if (value.isString() && percent(20)) {
        return percent(90) ? QString::fromUtf8(m_mutateBytes(value.toString().toUtf8()))
                           : value.toString().repeated(below(60));
    }
    return value.isDouble() && percent(30) ? QJsonValue(value.toDouble() + m_random.bounded(-5, 6))
                                           : valueFor(key);
}

QJsonObject JsonMutator::changedObject(QJsonObject object) {
    QStringList keys = object.keys();
    for (const QString& key : object.keys()) { // most of a frame is in its one list or object
        if (object.value(key).isArray() || object.value(key).isObject()) {
            keys += QStringList(8, key);
        }
    }
    const QString key = among(keys);
    if (percent(5)) {
        object.remove(key);
    } else if (percent(20) && m_neighbours.contains(key)) {
        const QString added = among(m_neighbours[key]);
        object[added] = valueFor(added);
    } else {
        object[key] = changed(key, object.value(key));
    }
    return object;
}

QJsonArray JsonMutator::changedArray(const QString& key, QJsonArray array) {
    const qsizetype at = below(array.size());
    if (percent(5)) {
        array.removeAt(at);
    } else if (percent(15)) {
        const QJsonArray other = valueFor(key).toArray();
        array.insert(at, among(other.isEmpty() ? array : other));
    } else {
        array[at] = changed(key, array.at(at));
    }
    return array;
}

QJsonValue JsonMutator::valueFor(const QString& key) {
    if (percent(25)) {
        return among(oddValues());
    }
    return among(m_values[m_values.contains(key) && percent(85) ? key : among(m_values.keys())]);
}

} // namespace belfry::fuzz
