#include "app/process/termination.h"

#include <QAbstractNativeEventFilter>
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

/// Another program asks by a message to the thread, as QProcess::terminate does.
class CloseRequests : public QAbstractNativeEventFilter {
public:
    bool nativeEventFilter(const QByteArray& /*type*/, void* event, qintptr* /*result*/) override {
        if (const auto* message = static_cast<const MSG*>(event);
            message->message == WM_CLOSE && message->hwnd == nullptr) {
            QCoreApplication::exit();
        }
        return false;
    }
};

} // namespace

void quitOnTerminationSignals(const std::function<void()>& /*reload*/) {
    SetConsoleCtrlHandler(quitAndWait, TRUE);
    static CloseRequests closeRequests;
    QCoreApplication::instance()->installNativeEventFilter(&closeRequests);
}

} // namespace belfry
