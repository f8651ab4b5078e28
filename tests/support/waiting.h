#pragma once

#include <QTest>

namespace belfry::test {

/// In milliseconds. Short enough that several failures fit within one test program's time.
inline constexpr int soon = 20'000;

} // namespace belfry::test

// These run the event loop until the condition holds. Unlike QTRY_COMPARE, they outwait a busy machine.

#define VERIFY_SOON(condition)                                                                               \
    QVERIFY2(QTest::qWaitFor([&] { return bool(condition); }, belfry::test::soon), #condition)

#define COMPARE_SOON(actual, expected)                                                                       \
    do {                                                                                                     \
        if (!QTest::qWaitFor([&] { return (actual) == (expected); }, belfry::test::soon)) {                  \
            QCOMPARE(actual, expected);                                                                      \
        }                                                                                                    \
    } while (false)

/// Stops the test if a step that checks has failed.
#define STEP(call)                                                                                           \
    do {                                                                                                     \
        call;                                                                                                \
        if (QTest::currentTestFailed()) {                                                                    \
            return;                                                                                          \
        }                                                                                                    \
    } while (false)
