#pragma once

#include <QtGlobal>

namespace belfry {

/// Call it before any other use of libsodium.
void requireSodium();

} // namespace belfry
