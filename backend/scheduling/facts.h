#pragma once

#include "backend/facts/fact_kind.h"

namespace belfry::kinds {

extern const FactKind scheduledPost;

} // namespace belfry::kinds
