#pragma once

#include "backend/facts/transaction.h"
#include "backend/requests/names.h"
#include "backend/requests/query_cache.h"
#include <QJsonArray>

namespace belfry {

// A query is a struct with
//
//     static constexpr auto name       what scripts call it
//     void fields(auto& field)         its fields and their names in JSON
//     Answer run(reader) const         and a `toJson` for that Answer
//
// One that gives a Page also has a static `item`, which reads an entry in full. For commands, see command.h.

class Timelines;
class ViewBuffer;

/// The member who acts or reads, if the request named one.
class Actor {
public:
    /// An empty handle means nobody, or on a replica its own member. An unknown one is `not_found`.
    Actor(Database& db, const QString& handle);
    /// One who has been looked up already.
    explicit Actor(RowId member) : m_id(member) {}

    // These throw for nobody.
    void require() const;
    RowId id() const;

    /// Zero for nobody, which matches no row.
    RowId idOrZero() const { return m_id; }

private:
    RowId m_id = 0;
};

struct CommandResult {
    QString id; ///< Of what was created, if anything was.
};

QJsonObject toJson(const CommandResult& result);

/// One snapshot of a community, with what this process holds in memory, as one member sees it.
struct Reader {
    Database& db;
    ViewBuffer& views;
    Timelines& timelines;
    QueryCache& cache;
    Actor me;
    QDateTime now;
};

/// A member as others see them named.
struct Person {
    QString handle;
    QString name;
};
QJsonArray handlesOf(const std::vector<Person>& members);

/// Records and QML have no optional texts, and say the same with empty ones.
inline std::optional<QString> unlessEmpty(const QString& text) {
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

inline std::optional<QDateTime> unlessInvalid(const QDateTime& time) {
    return time.isValid() ? std::optional(time) : std::nullopt;
}

} // namespace belfry
