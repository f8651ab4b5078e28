#include "backend/store/request.h"

#include "backend/store/failure.h"

namespace belfry {

Actor::Actor(Database& db, const QString& handle) : m_id(db.number("SELECT member FROM replica")) {
    if (handle.isEmpty()) {
        return;
    }
    if (m_id != 0 && lookUp(db, Handle{handle}) != m_id) {
        throw Failure(
            Error::Forbidden,
            Failure::tr("A copy of a served community acts only as the member who joined with it."));
    }
    m_id = find(db, Handle{handle});
}

void Actor::require() const {
    if (m_id == 0) {
        throw Failure(Error::Invalid, Failure::tr("Say which member does this, with “as”."));
    }
}

RowId Actor::id() const {
    require();
    return m_id;
}

} // namespace belfry
