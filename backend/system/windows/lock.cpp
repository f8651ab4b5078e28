#include "backend/system/lock.h"
#include "backend/system/files.h"

#include <QThread>

#include <qt_windows.h>

// Windows cannot lock a folder, so a holder keeps a named event open, which lasts as long as any handle to
// it. Each side makes its own event before it looks for the other's, so both can never hold the lock.
namespace belfry::os {
namespace {

std::wstring eventName(const Inode& inode, const char* holder) {
    return QString(R"(Global\belfry-%1-%2-%3)").arg(inode.first).arg(inode.second).arg(holder).toStdWString();
}

/// Another user's event cannot be opened, and counts all the same.
bool eventExists(const std::wstring& name) {
    HANDLE event = OpenEventW(SYNCHRONIZE, FALSE, name.c_str());
    return event != nullptr ? CloseHandle(event) != FALSE : GetLastError() == ERROR_ACCESS_DENIED;
}

} // namespace

void Lock::share() {
    const std::optional<Inode> inode = inodeOf(m_path);
    while (inode) {
        HANDLE event = CreateEventW(nullptr, TRUE, FALSE, eventName(*inode, "shared").c_str());
        m_handle = event != nullptr ? qintptr(event) : none;
        if (!eventExists(eventName(*inode, "alone"))) {
            return;
        }
        release();
        QThread::msleep(20);
    }
}

std::error_code Lock::takeAlone() {
    const std::optional<Inode> inode = inodeOf(m_path);
    if (!inode) {
        return {ERROR_PATH_NOT_FOUND, std::system_category()};
    }
    HANDLE event = CreateEventW(nullptr, TRUE, FALSE, eventName(*inode, "alone").c_str());
    const bool isFirst = event != nullptr && GetLastError() != ERROR_ALREADY_EXISTS;
    m_handle = event != nullptr ? qintptr(event) : none;
    if (isFirst && !eventExists(eventName(*inode, "shared"))) {
        return {};
    }
    release();
    return std::make_error_code(std::errc::operation_would_block);
}

void Lock::release() {
    if (isHeld()) {
        CloseHandle(HANDLE(std::exchange(m_handle, none))); // NOLINT(performance-no-int-to-ptr): it was one
    }
}

} // namespace belfry::os
