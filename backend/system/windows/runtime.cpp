#include <cxxabi.h>
#include <process.h>
#include <qt_windows.h>

// Two faults of MinGW's runtime, each met as a thread ends.
namespace {

/// The runtime frees a thread's variables and runs their destructors in the order in which each job was first
/// needed. So the destructors must be needed first, or they would run on freed memory.
[[gnu::constructor(101)]] void destroyThreadLocalsBeforeFreeingThem() {
    abi::__cxa_thread_atexit([](void* /*nothing*/) {}, nullptr, nullptr);
}

} // namespace

/// Linked in place of `exit`. That would kill the other threads, and then unload libraries that wait for ever
/// for a lock that one of them held. This ends the process once the program's own clean-up has run.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker names it
extern "C" void __wrap_exit(int code) {
    _cexit();
    TerminateProcess(GetCurrentProcess(), UINT(code));
}
