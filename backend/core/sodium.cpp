#include "backend/core/sodium.h"
#include "backend/core/failure.h"
#include <sodium.h>

namespace belfry {

void requireSodium() {
    static const bool hasStarted = sodium_init() >= 0;
    if (!hasStarted) {
        throw Failure(Error::Storage, "libsodium could not be started.");
    }
}

} // namespace belfry
