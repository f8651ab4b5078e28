#include "app/process/memory.h"

#include <QFile>

#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace belfry {

std::optional<qint64> residentBytes() {
    QFile pages("/proc/self/statm");
    if (!pages.open(QFile::ReadOnly)) {
        return {};
    }
    return pages.readAll().split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE);
}

std::optional<qint64> heapBytes() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return qint64(heap.uordblks) + qint64(heap.hblkhd);
#else
    return {};
#endif
}

} // namespace belfry
