// A sanitizer has a heap of its own, so the C library's would be reported as empty in the server's metrics.
#include <malloc.h>

size_t sanitizerHeapInUse() asm("__sanitizer_get_current_allocated_bytes");

struct mallinfo2 mallinfo2() noexcept {
    return {.uordblks = sanitizerHeapInUse()};
}
