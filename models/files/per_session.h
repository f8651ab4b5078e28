#pragma once

#include "models/session/session.h"

namespace belfry {

/// The session's one T, which is made when it is first asked for and ends with the session.
template <typename T>
T& perSession(Session& session) {
    T* existing = session.findChild<T*>(QString(), Qt::FindDirectChildrenOnly);
    return existing != nullptr ? *existing : *new T(session);
}

} // namespace belfry
