#pragma once

#include "backend/facts/fact_kind.h"

namespace belfry::kinds {

extern const FactKind postReaction;
extern const FactKind replyReaction;
extern const FactKind messageReaction;

} // namespace belfry::kinds
