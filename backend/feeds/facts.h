#pragma once

#include "backend/facts/fact_kind.h"

namespace belfry::kinds {

extern const FactKind feed;
extern const FactKind feedAddress;

} // namespace belfry::kinds
