#include "backend/facts/counter_triggers.h"
#include "backend/facts/recount.h"
#include "backend/facts/registry.h"

namespace belfry {

namespace {

/// Adds `gain` to the counter of each row that `rest` picks.
QString counterUpdate(const FactKind& kind, const Counter& counter, const QString& gain, const QString& seq,
                      const QString& rest) {
    QStringList assignments;
    if (counter.column != nullptr) {
        assignments << QString("%1 = %1 + %2").arg(counter.column, gain);
    }
    if (counter.seqColumn != nullptr) {
        assignments << QString("%1 = %2").arg(counter.seqColumn, seq);
    }
    if (counter.also != nullptr) {
        assignments << counter.also;
    }
    return QString("UPDATE %1 SET %2 %3;\n")
        .arg(kind.field(counter.reference).targetKind().table, assignments.join(", "), rest);
}

/// `version` is NEW or OLD.
QString rowUpdate(const FactKind& kind, const Counter& counter, const QString& gain,
                  const QString& version = "NEW") {
    const QString when = countedWhen(kind, counter, version);
    return counterUpdate(
        kind, counter, gain, "NEW.seq",
        QString("WHERE id = %1.%2%3").arg(version, counter.reference, when.isEmpty() ? "" : " AND " + when));
}

QString sqliteTriggers(const FactKind& kind) {
    QString added;
    QString switched;
    QString moved;
    for (const Counter& counter : kind.counters) {
        added += rowUpdate(kind, counter, "1");
        switched += rowUpdate(kind, counter, "OLD.deleted - NEW.deleted");
        if (kind.field(counter.reference).role == FactField::Changing) {
            moved += QString("CREATE TRIGGER counter_%1_moved_%2 AFTER UPDATE OF %2 ON %1 "
                             "WHEN OLD.%2 IS NOT NEW.%2 AND OLD.deleted = 0 BEGIN\n%3%4END;\n")
                         .arg(kind.table, counter.reference, rowUpdate(kind, counter, "-1", "OLD"),
                              rowUpdate(kind, counter, "1"));
        }
    }
    return QString("CREATE TRIGGER counter_%1_added AFTER INSERT ON %1 "
                   "WHEN NEW.deleted = 0 AND (SELECT counts_by_sets FROM head) = 0 BEGIN\n%2END;\n"
                   "CREATE TRIGGER counter_%1_switched AFTER UPDATE OF deleted ON %1 BEGIN\n%3END;\n%4")
        .arg(kind.table, added, switched, moved);
}

/// Changed rows are counted once for each statement. Row by row, deleting a long thread would update its post
/// thousands of times in one transaction, and each update would walk past the versions before it.
QString postgresqlTriggers(const FactKind& kind) {
    QString added;
    QString changed;
    for (const Counter& counter : kind.counters) {
        added += rowUpdate(kind, counter, "1");
        const bool onlyCounts = counter.seqColumn == nullptr && counter.also == nullptr;
        const QString when = countedWhen(kind, counter, "f");
        const QString counted =
            when.isEmpty() ? "" : " WHERE id IN (SELECT id FROM new_rows f WHERE " + when + ')';
        const QString totals =
            QString("FROM (SELECT key, sum(gain) AS total, max(seq) AS last_seq FROM ("
                    "SELECT %1 AS key, 1 - deleted AS gain, seq FROM new_rows%3 UNION ALL "
                    "SELECT %1, deleted - 1, (SELECT max(seq) FROM new_rows) FROM old_rows%3) AS changes "
                    "GROUP BY key) AS totals WHERE id = key%2")
                .arg(counter.reference, onlyCounts ? " AND total <> 0" : "", counted);
        changed += counterUpdate(kind, counter, "total",
                                 QString("greatest(%1, last_seq)").arg(counter.seqColumn), totals);
    }
    return QString(R"(
        CREATE FUNCTION counter_%1_added() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            %2 RETURN NULL;
        END $$;
        CREATE FUNCTION counter_%1_changed() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF EXISTS (SELECT FROM new_rows) THEN %3 END IF;
            RETURN NULL;
        END $$;
        CREATE TRIGGER counter_added AFTER INSERT ON %1
            FOR EACH ROW WHEN (NEW.deleted = 0) EXECUTE FUNCTION counter_%1_added();
        CREATE TRIGGER counter_changed AFTER UPDATE ON %1 REFERENCING OLD TABLE old_rows NEW TABLE new_rows
            WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION counter_%1_changed())")
        .arg(kind.table, added, changed);
}

} // namespace

void createCounterTriggers(Database& db) {
    for (const FactKind& kind : factKinds()) {
        if (!kind.counters.empty()) {
            db.executeScript(db.engine() == Engine::Sqlite ? sqliteTriggers(kind) : postgresqlTriggers(kind));
        }
    }
}

void countBySets(Database& db, const FactKind& kind, qint64 seq, const std::function<void()>& insert) {
    if (db.engine() != Engine::Sqlite || kind.counters.empty()) {
        insert();
        return;
    }
    db.execute("UPDATE head SET counts_by_sets = 1"); // a fault takes this back with the rows
    insert();
    db.execute("UPDATE head SET counts_by_sets = 0");
    for (const Counter& counter : kind.counters) {
        const QString when = countedWhen(kind, counter, "f");
        const QString totals =
            QString("FROM (SELECT %1 AS key, count(*) AS total, max(seq) AS last_seq FROM %2 f "
                    "WHERE seq > ? AND +deleted = 0%3 GROUP BY +%1) AS totals WHERE id = key")
                .arg(counter.reference, kind.table, when.isEmpty() ? "" : " AND " + when);
        db.execute(counterUpdate(kind, counter, "total", "last_seq", totals).chopped(2), {seq});
    }
}

void dropCounterTriggers(Database& db) {
    for (
        const QString& statement : db.column<QString>(
            db.engine() == Engine::Sqlite
                ? "SELECT 'DROP TRIGGER ' || name FROM sqlite_master WHERE type = 'trigger' AND name GLOB 'counter_*'"
                : "SELECT 'DROP FUNCTION ' || proname || ' CASCADE' FROM pg_proc WHERE starts_with(proname, 'counter_') "
                  "AND pronamespace = to_regnamespace(quote_ident(current_schema))")) {
        db.executeScript(statement);
    }
}

} // namespace belfry
