#pragma once

#include "backend/facts/fact_kind.h"
#include <QSet>

namespace belfry {

/// Takes back what pending commands did, from the notes that `Transaction::recordUndo` left. It undoes only
/// the commands that it is asked to and those that build on them, so a long outbox costs a batch nothing.
class UndoLog {
public:
    explicit UndoLog(Transaction& tx);

    bool isEmpty() const { return !m_hasNotes; }

    void undo(const QString& command);
    /// Returns whether there were any. The row is then gone, if a pending command had made it.
    bool undoChangesTo(const FactKind& kind, RowId row);
    void undoProvisionalRows();
    void undoWhatRefersTo(const FactKind& kind, RowId row);

protected:
    void undoEach(std::vector<QString> commands);

    Transaction& m_tx;
    bool m_hasNotes;
    QSet<QString> m_undone;

private:
    struct Note {
        RowId id = 0;
        const FactKind* kind = nullptr;
        RowId row = 0;
        QByteArray before; ///< Empty if the command made the row.
    };

    std::vector<Note> notesOf(const QString& command);
    std::vector<QString> commandsReferringTo(const FactKind& kind, RowId row);
    std::vector<QString> commandsBuildingOn(const Note& note);
    void revert(std::vector<Note> notes);
};

} // namespace belfry
