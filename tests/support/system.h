#pragma once

#include <QProcess>

namespace belfry::test {

extern const bool isUnix;

/// Has `inChild`, if there is one, run in the new process before its program starts. Windows cannot.
void runBeforeProgram(QProcess& process, const std::function<void()>& inChild);

} // namespace belfry::test

#define UNIX_ONLY(reason)                                                                                    \
    if (!belfry::test::isUnix)                                                                               \
    QSKIP(reason)
