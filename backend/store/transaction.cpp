#include "backend/store/transaction.h"

#include "backend/store/failure.h"

#include <QScopeGuard>

namespace belfry {

Transaction::Transaction(Database& database, qint64 milliseconds) : db(database), now(milliseconds) {
    db.execute("BEGIN IMMEDIATE");
    auto rollback = qScopeGuard([&] { db.abandon(); });
    db.each("SELECT seq, position FROM head", {}, [&](Row& row) { row.into(m_head.seq, m_head.position); });
    m_firstSeq = m_head.seq;
    rollback.dismiss();
}

Transaction::~Transaction() {
    if (!m_committed) {
        db.abandon();
    }
}

Moment Transaction::nextMoment() {
    m_head.position = std::max(m_head.position + 1, now * 1000);
    return {m_head.position, now};
}

RowId Transaction::insert(const QString& table, const std::vector<Column>& columns) {
    QString sql = "INSERT INTO " + table + " (seq";
    Values values{++m_head.seq};
    for (const Column& column : columns) {
        sql.append(", ").append(column.name);
        values.push_back(column.value);
    }
    return db.number(
        sql + ") VALUES (?" + QString(", ?").repeated(qsizetype(columns.size())) + ") RETURNING id", values);
}

RowId Transaction::insert(const QString& table, const Moment& moment, std::vector<Column> columns) {
    columns.insert(columns.end(), {{"position", moment.position}, {"created", moment.created}});
    return insert(table, columns);
}

int Transaction::update(const QString& table, const QString& assignments, const QString& condition,
                        const Values& values) {
    Values all{m_head.seq};
    all.insert(all.end(), values.begin(), values.end());
    const int changed = db.execute(
        QString("UPDATE %1 SET seq = ? + chosen.number, %2 "
                "FROM (SELECT id AS chosen_id, row_number() OVER () AS number FROM %1 WHERE %3) AS chosen "
                "WHERE id = chosen.chosen_id")
            .arg(table, assignments, condition),
        all);
    m_head.seq += changed;
    return changed;
}

void Transaction::tentatively(const std::function<void()>& step) {
    const Head before = m_head;
    db.execute("SAVEPOINT step");
    try {
        step();
    } catch (const Failure& failure) {
        // After a storage fault there may be no transaction to go back to.
        if (failure.error != Error::Storage) {
            db.execute("ROLLBACK TO step");
            db.execute("RELEASE step");
            m_head = before;
        }
        throw;
    }
    db.execute("RELEASE step");
}

bool Transaction::commit() {
    const bool changed = m_head.seq != m_firstSeq;
    if (changed) {
        db.execute("UPDATE head SET seq = ?, position = ?", {m_head.seq, m_head.position});
    }
    db.execute("COMMIT");
    m_committed = true;
    return changed;
}

} // namespace belfry
