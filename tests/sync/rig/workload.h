#pragma once

#include "tests/sync/rig/ledger.h"

#include <QRandomGenerator>

namespace belfry::test {

class SeededRandom {
public:
    explicit SeededRandom(quint32 seed) : m_generator(seed) {}

    int below(qsizetype bound) { return m_generator.bounded(int(bound)); }
    bool percent(int chance) { return below(100) < chance; }
    /// Empty if there is none.
    QString among(const QStringList& choices) {
        return choices.isEmpty() ? QString() : choices.at(below(choices.size()));
    }
    QString id();

private:
    QRandomGenerator m_generator;
};

/// Makes up what members do, from what their own copy shows. The newest few things get most of it, so that
/// commands meet.
class Workload {
public:
    Workload(SeededRandom& random, Ledger& ledger) : m_random(random), m_ledger(ledger) {}

    void act(Device& device);
    /// As another program on the server's computer would.
    void writeLocally(Host& host);

    bool usesScopes = false;

private:
    QJsonObject invent(Device& device);
    QJsonObject keepForOneself(Device& device);
    QJsonObject organise(Device& device);
    QJsonObject changeScopes(Device& device);
    QJsonObject moderate(Device& device);
    QJsonObject readInbox(Device& device);
    void attachSometimes(Device& device, QJsonObject& command);
    void submit(Device& device, const QJsonObject& command);
    void view(Device& device);
    void dealWithRefusal(Device& device);
    QString pick(Node& node, const QString& column, const QString& table, const QString& condition = "TRUE");
    QString text();

    SeededRandom& m_random;
    Ledger& m_ledger;
    int m_texts = 0;
};

} // namespace belfry::test
