#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QRandomGenerator>

#include <functional>

namespace belfry::fuzz {

/// Changes lines of JSON so that they are still JSON. Qt's parser and comparisons are not instrumented, so a
/// fuzzer that only changes bytes would seldom get past them.
class JsonMutator {
public:
    using MutateBytes = std::function<QByteArray(QByteArray)>;

    /// It learns from the seeds which keys go together, and what values they take.
    JsonMutator(const QByteArrayList& seeds, MutateBytes mutateBytes);

    QByteArray mutated(const QByteArray& input, quint32 seed);

private:
    void learn(const QJsonValue& value);
    void changeOneOf(QByteArrayList& lines);
    QJsonValue changed(const QString& key, const QJsonValue& value);
    QJsonObject changedObject(QJsonObject object);
    QJsonArray changedArray(const QString& key, QJsonArray array);
    QJsonValue valueFor(const QString& key);

    bool percent(int chance) { return m_random.bounded(100) < chance; }
    qsizetype below(qsizetype limit) { return m_random.bounded(int(limit)); }
    auto among(const auto& list) { return list.at(below(list.size())); }

    MutateBytes m_mutateBytes;
    QRandomGenerator m_random;
    QByteArrayList m_lines;
    QMap<QString, QJsonArray> m_values;      ///< By key.
    QMap<QString, QStringList> m_neighbours; ///< The keys that have stood beside each.
};

} // namespace belfry::fuzz
