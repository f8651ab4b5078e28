#pragma once

namespace belfry {

/// Lets another process bring its window to the front, where only the one that the user started may do so.
void yieldForeground();

/// Leaves the choice to Qt, unless that would give a blank window. Call it before the first one is made.
void chooseRenderer();

} // namespace belfry
