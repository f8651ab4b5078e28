#pragma once

namespace belfry {

/// Qt's own dispatchers go through every socket each time they wait. This installs one that does not, where
/// the system allows. Call it before the application is made.
void prepareForManySockets();

} // namespace belfry
