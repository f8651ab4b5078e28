#pragma once

namespace belfry {

/// Lets another process bring its window to the front, where only the one that the user started may do so.
void yieldForeground();

} // namespace belfry
