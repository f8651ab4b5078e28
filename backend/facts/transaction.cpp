#include "backend/facts/transaction.h"

#include "backend/facts/counter_triggers.h"
#include "backend/facts/fact_kind.h"
#include "backend/facts/registry.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

#include <numeric>

namespace belfry {
namespace {

/// Only a command's first note of a row counts.
void noteForUndo(Database& db, const QString& command, const FactKind& kind, const QString& condition,
                 Values values) {
    QStringList pairs;
    for (const FactField& field : kind.fields) {
        if (field.role == FactField::Changing) {
            pairs << QString("'%1', %1").arg(field.name);
        }
    }
    values.insert(values.begin(), command);
    db.execute(QString("INSERT OR IGNORE INTO undo_log (command, fact_table, fact_row, before) "
                       "SELECT ?, '%1', id, json_object(%2) FROM %1 WHERE %3")
                   .arg(kind.table, pairs.join(", "), condition),
               values);
}

bool assigns(const QString& assignments, const char* column) {
    // `x = x` only has the row sent again.
    return std::ranges::any_of(assignments.split(", "), [&](const QString& one) {
        return one.section(" = ", 0, 0) == column && one.section(" = ", 1) != column;
    });
}

/// The stamps of the fields that are set, unless they are set themselves.
QStringList stampsMovedBy(const QString& table, const QString& assignments) {
    thread_local QHash<std::pair<QString, QString>, QStringList> known;
    const FactKind* kind = findKindOfTable(table);
    if (kind != nullptr && !known.contains({table, assignments})) {
        QStringList& stamps = known[{table, assignments}];
        for (const FactField& field : kind->fields) {
            if (field.stamp != nullptr && assigns(assignments, field.name) &&
                !assigns(assignments, field.stamp) && !stamps.contains(field.stamp)) {
                stamps << field.stamp;
            }
        }
    }
    return known.value({table, assignments});
}

} // namespace

Transaction::Transaction(Database& database, qint64 milliseconds) : db(database), now(milliseconds) {
    db.begin(Access::Write);
    auto rollback = qScopeGuard([&] { db.abandon(); });
    QString recent;
    db.each("SELECT seq, position, stamp, recent_tables, (SELECT count(*) FROM replica) FROM head", {},
            [&](Row& row) { row.into(m_head.seq, m_head.position, stamp, recent, m_isReplica); });
    m_recent = {m_head.seq, recent};
    stamp = std::max(stamp + 1, now * 1000);
    m_firstSeq = m_head.seq;
    rollback.dismiss();
}

Transaction::~Transaction() {
    if (!m_committed) {
        db.abandon();
    }
}

void Transaction::noteWriteTo(const QString& table) {
    if (!m_writtenTables.contains(table)) {
        m_writtenTables << table;
    }
}

void Transaction::touch() {
    ++m_head.seq;
    noteWriteTo(RecentTables::unknown);
}

Moment Transaction::nextMoment() {
    m_head.position = std::max(m_head.position + 1, now * 1000);
    m_freshPosition = m_head.position;
    return {m_head.position, now};
}

Moment Transaction::pastMoment(qint64 created, qint64 tieBreak) const {
    created = std::max<qint64>(0, std::min(created, now - 1));
    return {created * 1000 + qAbs(tieBreak % 1000), created};
}

Moment Transaction::vacantAmong(Moment moment, const QString& rows, Values values) {
    if (moment.position == std::exchange(m_freshPosition, -1)) {
        return moment;
    }
    // The steps double, so that thousands with one date do not each walk past all the others.
    values.emplace_back(0);
    const auto isTaken = [&](qint64 position) {
        values.back() = position;
        return db.exists("SELECT 1 FROM " + rows + " AND position = ?", values);
    };
    qint64 taken = moment.position - 1;
    for (qint64 step = 1; isTaken(moment.position); step *= 2) {
        taken = std::exchange(moment.position, moment.position + step);
    }
    while (moment.position - taken > 1) {
        const qint64 middle = std::midpoint(taken, moment.position);
        if (isTaken(middle)) {
            taken = middle;
        } else {
            moment.position = middle;
        }
    }
    raisePosition(moment.position);
    return moment;
}

RowId Transaction::insert(const QString& table, const std::vector<Column>& columns) {
    QString sql;
    sql.reserve(400);
    sql.append(u"INSERT INTO ").append(table).append(u" (seq");
    Values values;
    values.reserve(columns.size() + 2);
    values.emplace_back(++m_head.seq);
    for (const Column& column : columns) {
        sql.append(u", ").append(QLatin1String(column.name));
        values.push_back(column.value);
    }
    if (std::ranges::none_of(columns, [](const Column& column) { return column.is("stamp"); })) {
        sql.append(u", stamp");
        values.emplace_back(stamp);
    }
    noteWriteTo(table);
    const RowId id = db.insert(
        sql.append(u") VALUES (?").append(QStringLiteral(", ?").repeated(std::ssize(values) - 1)).append(')'),
        values);
    if (!m_undoableCommand.isEmpty()) {
        db.execute("INSERT INTO undo_log (command, fact_table, fact_row) VALUES (?, ?, ?)",
                   {m_undoableCommand, table, id});
    }
    return id;
}

RowId Transaction::insert(const QString& table, const Moment& moment, std::vector<Column> columns) {
    columns.insert(columns.end(), {{"position", moment.position}, {"created", moment.created}});
    return insert(table, columns);
}

void Transaction::insertAll(const QString& table, std::vector<Columns> rows) {
    if (rows.empty()) {
        return;
    }
    Q_ASSERT(m_undoableCommand.isEmpty());
    QStringList names{"seq", "stamp"};
    std::ranges::transform(rows.front(), std::back_inserter(names), &Column::name);
    Values values;
    values.reserve(rows.size() * size_t(names.size()));
    for (Columns& row : rows) {
        values.emplace_back(++m_head.seq);
        values.emplace_back(stamp);
        for (Column& column : row) {
            values.push_back(std::move(column.value));
        }
    }
    noteWriteTo(table);
    const auto insert = [&] {
        db.insertRows(QString("INSERT INTO %1 (%2)").arg(table, names.join(", ")), size_t(names.size()),
                      std::move(values));
    };
    constexpr size_t fewestCountedBySets = 64;
    if (const FactKind* kind = findKindOfTable(table);
        kind != nullptr && rows.size() >= fewestCountedBySets) {
        countBySets(db, *kind, m_head.seq - std::ssize(rows), insert);
    } else {
        insert();
    }
}

int Transaction::update(const QString& table, const QString& assignments, const QString& condition,
                        const Values& values) {
    if (!m_undoableCommand.isEmpty()) {
        noteForUndo(db, m_undoableCommand, *findKindOfTable(table), condition,
                    {values.begin() + assignments.count('?'), values.end()});
    }
    QString stamped;
    Values all{m_head.seq};
    for (const QString& column : stampsMovedBy(table, assignments)) {
        stamped += column + " = ?, ";
        all.emplace_back(stamp);
    }
    all.insert(all.end(), values.begin(), values.end());
    const int changed = db.execute(
        QString("UPDATE %1 SET seq = ? + chosen.number, %2 "
                "FROM (SELECT id AS chosen_id, row_number() OVER () AS number FROM %1 WHERE %3) AS chosen "
                "WHERE id = chosen.chosen_id")
            .arg(table, stamped + assignments, condition),
        all);
    m_head.seq += changed;
    if (changed > 0) {
        noteWriteTo(table);
    }
    return changed;
}

std::optional<Failure> Transaction::trySavepoint(const std::function<void()>& step) {
    const Head before = m_head;
    db.execute("SAVEPOINT step");
    std::optional<Failure> refusal = failureOf(step);
    if (refusal && refusal->error == Error::Storage) {
        throw Failure(*refusal);
    }
    if (refusal) {
        db.execute("ROLLBACK TO step");
        m_head = before;
    }
    db.execute("RELEASE step");
    return refusal;
}

bool Transaction::recordUndo(const QString& command, const std::function<void()>& step) {
    const QScopedValueRollback undoable(m_undoableCommand, command);
    const qint64 before = m_head.seq;
    step();
    return m_head.seq != before;
}

void Transaction::requireNotReplica(const Reason& action) const {
    if (m_isReplica) {
        throw Failure(
            Error::Forbidden,
            Reason::coded("not_on_replica", "%1 is done where the community is served, not on a copy of it.")
                .arg(action));
    }
}

void Transaction::commit() {
    if (hasChanges()) {
        m_recent.noteCommit(m_head.seq, m_writtenTables);
        db.execute("UPDATE head SET seq = ?, position = ?, stamp = ?, recent_tables = ?",
                   {m_head.seq, m_head.position, stamp, m_recent.toText()});
    }
    db.commit();
    m_committed = true;
}

} // namespace belfry
