#pragma once

#include "backend/facts/fact_kind.h"

namespace belfry::kinds {

extern const FactKind mutedWords;
extern const FactKind postMute;
extern const FactKind bookmark;
extern const FactKind reminder;
extern const FactKind readMark;
extern const FactKind channelMark;

} // namespace belfry::kinds
