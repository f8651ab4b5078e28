#pragma once

#include "backend/store/memo.h"
#include "backend/store/names.h"
#include "backend/store/transaction.h"

// What commands and queries have in common. Each is a struct with
//
//     static constexpr auto name       what scripts call it
//     void fields(auto& field)         its fields and their names, for whoever reads or writes requests
//     Outcome apply(tx, me) const      in a command
//     Answer run(reader) const         in a query
//
// and a command may have, for the outbox,
//
//     void pinToWhatWasSeen(tx, me)    so that it cannot reach what arrives before the server gets it
//     static constexpr isBookkeeping   if it holds nothing that the member would miss

namespace belfry {

class Timelines;
class ViewBuffer;

/// The member who acts or reads, if the request named one.
class Actor {
public:
    /// An empty handle means nobody, or on a replica its own member. An unknown one is `not_found`.
    Actor(Database& db, const QString& handle);

    // These throw for nobody.
    void require() const;
    RowId id() const;

    /// Zero for nobody, which matches no row.
    RowId idOrZero() const { return m_id; }

private:
    RowId m_id;
};

struct Outcome {
    QString id; ///< Of what was created, if anything was.
};

/// One snapshot of a community, with what this process holds in memory, as one member sees it.
struct Reader {
    Database& db;
    ViewBuffer& views;
    Timelines& timelines;
    Memo& memo;
    Actor me;
    QDateTime now;
};

/// A member as others see them named.
struct Person {
    QString handle;
    QString name;
};

/// Records and QML have no optional texts, and say the same with empty ones.
inline std::optional<QString> unlessEmpty(const QString& text) {
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

} // namespace belfry
