#pragma once

#include "backend/facts/fact_kind.h"

namespace belfry::kinds {

extern const FactKind event;
extern const FactKind rsvp;

} // namespace belfry::kinds
