#pragma once

#include <QtGlobal>

#include <array>
#include <cstdint>
#include <dlfcn.h>

// Debian's Qt is not instrumented, and locks with futexes, so ThreadSanitizer sees none of the order that it
// gives. These files stand in front of the Qt functions that give some, and tell of just that.
namespace belfry::edges {

void tsanRelease(void* address) asm("__tsan_release");
void tsanAcquire(void* address) asm("__tsan_acquire");

/// Not the object's own address, whose record would go with it while its event is still on the way.
inline void* tokenOf(const void* object) {
    static std::array<char, 262'139> tokens;
    return &tokens.at(reinterpret_cast<std::uintptr_t>(object) % tokens.size());
}

/// All that this thread has done comes before what follows a later `takeOver` of the same object.
inline void handOver(const void* object) {
    tsanRelease(tokenOf(object));
}

inline void takeOver(const void* object) {
    tsanAcquire(tokenOf(object));
}

} // namespace belfry::edges

/// Defines `name` under a Qt function's symbol. Qt's own is then `name##InQt()`.
#define IN_FRONT_OF(symbol, Result, name, parameters)                                                        \
    Result name parameters asm(symbol);                                                                      \
    auto name##InQt() {                                                                                      \
        static const auto function = reinterpret_cast<decltype(&(name))>(dlsym(RTLD_NEXT, symbol));          \
        return function;                                                                                     \
    }                                                                                                        \
    Result name parameters
