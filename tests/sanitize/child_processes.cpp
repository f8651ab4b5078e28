// QProcess starts a child that shares its memory until `exec`. ThreadSanitizer takes every `clone` for a
// fork, and the child would wreck the parent's state. So here the child gets a copy.
#include <linux/sched.h>

namespace belfry::edges {

int cloneInTsan(int (*run)(void*), void* stack, int flags, void* argument, int* parentId, void* tls,
                int* childId) asm("__interceptor_clone");
int cloneApart(int (*run)(void*), void* stack, int flags, void* argument, int* parentId, void* tls,
               int* childId) asm("clone");

int cloneApart(int (*run)(void*), void* stack, int flags, void* argument, int* parentId, void* tls,
               int* childId) {
    return cloneInTsan(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, parentId, tls, childId);
}

} // namespace belfry::edges
