#include "app/process/memory.h"

#include <qt_windows.h>

#include <psapi.h>

namespace belfry {

std::optional<qint64> residentBytes() {
    PROCESS_MEMORY_COUNTERS counters = {};
    return GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters) != FALSE
               ? std::optional(qint64(counters.WorkingSetSize))
               : std::nullopt;
}

std::optional<qint64> heapBytes() {
    return {};
}

} // namespace belfry
