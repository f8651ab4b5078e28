#include "app/process/termination.h"

#include <QCoreApplication>

#include <qt_windows.h>

namespace belfry {
namespace {

/// Runs on a thread of its own. When a console is closed, the process is killed as soon as this returns.
BOOL WINAPI quitAndWait(DWORD /*event*/) {
    QMetaObject::invokeMethod(QCoreApplication::instance(), [] { QCoreApplication::exit(); });
    Sleep(INFINITE);
    return TRUE;
}

} // namespace

void quitOnTerminationSignals(const std::function<void()>& /*reload*/) {
    SetConsoleCtrlHandler(quitAndWait, TRUE);
}

} // namespace belfry
