#include "backend/store/request.h"

#include "backend/store/failure.h"

namespace belfry {

Actor::Actor(Database& db, const QString& handle) : m_id(handle.isEmpty() ? 0 : find(db, Handle{handle})) {}

void Actor::require() const {
    if (m_id == 0) {
        throw Failure(Error::Invalid, "Say which member does this, with “as”.");
    }
}

RowId Actor::id() const {
    require();
    return m_id;
}

} // namespace belfry
