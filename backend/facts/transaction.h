#pragma once

#include "backend/core/failure.h"
#include "backend/facts/recent_tables.h"
#include "backend/store/database.h"

namespace belfry {

/// When a fact was made, and its place in the order.
struct Moment {
    qint64 position = 0; ///< Microseconds since 1970, raised where needed so that it never runs backwards.
    qint64 created = 0;  ///< Milliseconds since 1970.
};

struct Column {
    bool is(const char* other) const { return qstrcmp(name, other) == 0; }

    const char* name;
    Value value;
};

using Columns = std::vector<Column>;

/// A write transaction, and the only way that facts are written: each row it touches gets a `seq` of its own.
class Transaction {
public:
    Transaction(Database& database, qint64 milliseconds);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    /// A place after everything accepted so far.
    Moment nextMoment();
    /// The place of something from before, never in the future. `tieBreak` orders those of one millisecond.
    Moment pastMoment(qint64 created, qint64 tieBreak) const;
    /// The moment, moved past any of these rows that has its position: copies would break a tie differently.
    /// `rows` is a table and a WHERE clause.
    Moment vacantAmong(Moment moment, const QString& rows, Values values);

    RowId insert(const QString& table, const std::vector<Column>& columns);
    RowId insert(const QString& table, const Moment& moment, std::vector<Column> columns);

    /// Many to a statement, which is several times as fast. Each row names the same columns.
    void insertAll(const QString& table, std::vector<Columns> rows);
    /// `values` fill the `?`s of `assignments`, then those of `condition`. Returns how many rows changed.
    int update(const QString& table, const QString& assignments, const QString& condition,
               const Values& values);

    /// Makes the commit wake other processes, although no fact may have changed.
    void touch();
    /// Makes every later moment come after this position.
    void raisePosition(qint64 position) { m_head.position = std::max(m_head.position, position); }

    /// The same for every later stamp.
    void raiseStamp(qint64 seen) { stamp = std::max(stamp, seen + 1); }

    /// Runs `step` under a savepoint: if it is refused, what came before it stands, and the refusal is
    /// returned. A storage fault is thrown, since it may have ended the whole transaction.
    std::optional<Failure> trySavepoint(const std::function<void()>& step);
    /// Runs `step`, and notes in `undo_log`, under this command's id, how the facts stood before. Returns
    /// whether any changed.
    bool recordUndo(const QString& command, const std::function<void()>& step);

    /// A replica shows what its member does, but leaves it to the server to tell anyone.
    bool isReplica() const { return m_isReplica; }
    /// Throws `forbidden` on a replica. `action` begins the message.
    void requireNotReplica(const Reason& action) const;
    qint64 firstSeq() const { return m_firstSeq; } ///< What it writes comes after this.
    bool hasChanges() const { return m_head.seq != m_firstSeq; }
    qint64 lastSeq() const { return m_head.seq; }

    void commit();

    Database& db;
    qint64 now; ///< Milliseconds since 1970.
    /// Written beside what it makes or sets, to tell the newer of two versions after a restore. Microseconds
    /// since 1970, raised where needed so that it never runs backwards.
    qint64 stamp = 0;

private:
    struct Head {
        qint64 seq = 0;
        qint64 position = 0;
    };

    void noteWriteTo(const QString& table);

    Head m_head;
    RecentTables m_recent;
    QStringList m_writtenTables;
    qint64 m_freshPosition = -1;
    qint64 m_firstSeq = 0;
    bool m_committed = false;
    bool m_isReplica = false;
    QString m_undoableCommand;
};

} // namespace belfry
