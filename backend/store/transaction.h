#pragma once

#include "backend/store/database.h"

namespace belfry {

/// When a fact was made, and its place in the order.
struct Moment {
    qint64 position = 0; ///< Microseconds since 1970, raised where needed so that it never runs backwards.
    qint64 created = 0;  ///< Milliseconds since 1970.
};

struct Column {
    const char* name;
    Value value;
};

/// A write transaction, and the only way that facts are written: each row it touches gets a `seq` of its own.
class Transaction {
public:
    Transaction(Database& database, qint64 milliseconds);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    /// A place after everything accepted so far.
    Moment nextMoment();

    RowId insert(const QString& table, const std::vector<Column>& columns);
    RowId insert(const QString& table, const Moment& moment, std::vector<Column> columns);

    /// `values` fill the `?`s of `assignments`, then those of `condition`. Returns how many rows changed.
    int update(const QString& table, const QString& assignments, const QString& condition,
               const Values& values);

    /// Runs `step` under a savepoint: if it is refused, what came before it stands.
    void tentatively(const std::function<void()>& step);

    /// Returns whether any fact changed.
    bool commit();

    Database& db;
    qint64 now; ///< Milliseconds since 1970.

private:
    struct Head {
        qint64 seq = 0;
        qint64 position = 0;
    };

    Head m_head;
    qint64 m_firstSeq = 0;
    bool m_committed = false;
};

} // namespace belfry
