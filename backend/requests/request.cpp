#include "backend/requests/request.h"

#include "backend/core/failure.h"
#include "backend/core/json.h"

namespace belfry {

Actor::Actor(Database& db, const QString& handle) {
    RowId named = 0;
    db.each(
        QStringLiteral(
            "SELECT (SELECT member FROM replica), (SELECT id FROM members WHERE folded_handle = ? AND deleted = 0)"),
        {folded(handle)}, [&](Row& row) { row.into(m_id, named); });
    if (handle.isEmpty()) {
        return;
    }
    if (m_id != 0 && named != m_id) {
        throw Failure(
            Error::Forbidden,
            Reason::coded("replica_of_another",
                          "A copy of a served community acts only as the member who joined with it."));
    }
    m_id = named != 0 ? named : find(db, Handle{handle});
}

void Actor::require() const {
    if (m_id == 0) {
        throw Failure(Error::Invalid,
                      Reason::coded("actor_needed", "Say which member does this, with “as”."));
    }
}

RowId Actor::id() const {
    require();
    return m_id;
}

QJsonObject toJson(const CommandResult& result) {
    return withoutEmptyTexts({{"id", result.id}});
}

QJsonArray handlesOf(const std::vector<Person>& members) {
    QJsonArray handles;
    std::ranges::transform(members, std::back_inserter(handles), &Person::handle);
    return handles;
}

} // namespace belfry
