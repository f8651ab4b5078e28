#include "backend/facts/undo_log.h"
#include "backend/core/json.h"
#include "backend/facts/fact_rows.h"
#include "backend/facts/registry.h"

namespace belfry {

namespace {

Columns columnsBefore(const FactKind& kind, const QJsonObject& before) {
    Columns columns;
    for (const FactField& field : kind.fields) {
        if (const QJsonValue value = before[QLatin1String(field.name)]; value.isString()) {
            columns.push_back({field.name, value.toString()});
        } else if (!value.isUndefined()) {
            columns.push_back({field.name, value.isNull() ? std::nullopt : std::optional(value.toInteger())});
        }
    }
    return columns;
}

} // namespace

UndoLog::UndoLog(Transaction& tx) : m_tx(tx), m_hasNotes(tx.db.exists("SELECT 1 FROM undo_log")) {}

void UndoLog::undo(const QString& command) {
    undoEach({command});
}

bool UndoLog::undoChangesTo(const FactKind& kind, RowId row) {
    const auto first = m_hasNotes
                           ? m_tx.db.value<QString>("SELECT command FROM undo_log WHERE fact_table = ? "
                                                    "AND fact_row = ? ORDER BY id LIMIT 1",
                                                    {kind.table, row})
                           : std::nullopt;
    if (first) {
        undo(*first);
    }
    return first.has_value();
}

void UndoLog::undoProvisionalRows() {
    for (const FactKind& kind : factKinds()) {
        if (m_hasNotes && kind.hasProvisionalId) {
            undoEach(
                m_tx.db.column<QString>("SELECT command FROM undo_log WHERE fact_table = ?", {kind.table}));
        }
    }
}

void UndoLog::undoWhatRefersTo(const FactKind& kind, RowId row) {
    if (m_hasNotes) {
        undoEach(commandsReferringTo(kind, row));
    }
}

std::vector<UndoLog::Note> UndoLog::notesOf(const QString& command) {
    return m_tx.db.all<Note>("SELECT id, fact_table, fact_row, before FROM undo_log WHERE command = ?",
                             {command}, [](Row& row, Note& note) {
                                 QString table;
                                 row.into(note.id, table, note.row, note.before);
                                 note.kind = findKindOfTable(table);
                             });
}

std::vector<QString> UndoLog::commandsReferringTo(const FactKind& kind, RowId row) {
    QStringList queries;
    for (const FactKind& referrer : factKinds()) {
        for (const FactField& field : referrer.fields) {
            if (field.type == FactField::Reference && field.targetKind() == kind &&
                !referrer.isMadeByServer) {
                queries << QString("SELECT command FROM %1 f CROSS JOIN undo_log "
                                   "ON fact_table = '%1' AND fact_row = f.id WHERE f.%2 = ?")
                               .arg(referrer.table, field.name);
            }
        }
    }
    return queries.isEmpty()
               ? std::vector<QString>()
               : m_tx.db.column<QString>(queries.join(" UNION ALL "), Values(size_t(queries.size()), row));
}

std::vector<QString> UndoLog::commandsBuildingOn(const Note& note) {
    const bool madeRow = note.before.isEmpty();
    if (madeRow && note.kind->hasProvisionalId) { // a later note may hold it as what a field was before
        return m_tx.db.column<QString>("SELECT command FROM undo_log WHERE id > ?", {note.id});
    }
    auto commands = madeRow ? commandsReferringTo(*note.kind, note.row) : std::vector<QString>();
    if (const auto next = m_tx.db.value<QString>(
            "SELECT command FROM undo_log WHERE fact_table = ? AND fact_row = ? AND id > ? ORDER BY id LIMIT 1",
            {note.kind->table, note.row, note.id})) {
        commands.push_back(*next);
    }
    return commands;
}

void UndoLog::undoEach(std::vector<QString> commands) {
    std::vector<Note> notes;
    while (!commands.empty()) {
        const QString command = commands.back();
        commands.pop_back();
        if (m_undone.contains(command)) {
            continue;
        }
        m_undone << command;
        for (const Note& note : notesOf(command)) {
            std::ranges::copy(commandsBuildingOn(note), std::back_inserter(commands));
            notes.push_back(note);
        }
        m_tx.db.execute("DELETE FROM undo_log WHERE command = ?", {command});
    }
    revert(std::move(notes));
}

void UndoLog::revert(std::vector<Note> notes) {
    std::ranges::sort(notes, std::greater(), &Note::id);
    for (const Note& note : notes) {
        if (!note.before.isEmpty()) {
            rewriteFact(m_tx, *note.kind, note.row, columnsBefore(*note.kind, parseJsonObject(note.before)));
        } else if (note.kind->hasTombstones()) {
            rewriteFact(m_tx, *note.kind, note.row, {{"deleted", true}}); // which takes it off the counters
        }
    }
    // By kind and not by age, since a post may have been moved to a channel that was made after it.
    std::ranges::stable_sort(notes, std::greater(), [](const Note& note) { return orderOf(*note.kind); });
    for (const Note& note : notes) {
        if (note.before.isEmpty()) {
            m_tx.db.execute(QString("DELETE FROM %1 WHERE id = ?").arg(note.kind->table), {note.row});
            m_tx.touch();
        }
    }
}

} // namespace belfry
