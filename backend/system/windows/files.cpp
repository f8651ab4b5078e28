#include "backend/system/files.h"

#include <QDateTime>
#include <QDir>
#include <QStorageInfo>

#include <io.h>
#include <qt_windows.h>

#include <aclapi.h>

namespace belfry::os {
namespace {

std::error_code errorUnless(BOOL succeeded) {
    return {succeeded != FALSE ? 0 : int(GetLastError()), std::system_category()};
}

/// In the form that may be longer than 260 characters.
std::wstring nativePath(const QString& path) {
    const QString absolute = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return (absolute.startsWith(R"(\\)") ? R"(\\?\UNC)" + absolute.sliced(1) : R"(\\?\)" + absolute)
        .toStdWString();
}

/// Folders too, and without keeping anyone out.
HANDLE openExisting(const QString& path, DWORD access) {
    return CreateFileW(nativePath(path).c_str(), access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

} // namespace

std::optional<Inode> inodeOf(const QString& path) {
    HANDLE file = openExisting(path, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return {};
    }
    BY_HANDLE_FILE_INFORMATION info = {};
    const bool isKnown = GetFileInformationByHandle(file, &info) != FALSE;
    CloseHandle(file);
    const Inode inode(info.dwVolumeSerialNumber, (quint64(info.nFileIndexHigh) << 32U) | info.nFileIndexLow);
    return isKnown ? std::optional(inode) : std::nullopt;
}

std::error_code flush(QFileDevice& file) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number
    return errorUnless(FlushFileBuffers(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()))));
}

void startFlush(QFileDevice& /*file*/, qint64 /*offset*/, qint64 /*size*/) {}

void flushFolder(const QString& path) {
    if (HANDLE folder = openExisting(path, GENERIC_WRITE); folder != INVALID_HANDLE_VALUE) {
        FlushFileBuffers(folder);
        CloseHandle(folder);
    }
}

std::error_code replace(const QString& from, const QString& to) {
    return errorUnless(MoveFileExW(nativePath(from).c_str(), nativePath(to).c_str(),
                                   MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

/// The user is taken for the owner, who may otherwise be the group of administrators.
void restrictToOwner(const QString& path) {
    std::wstring user = L"CURRENT_USER";
    EXPLICIT_ACCESSW access = {};
    BuildExplicitAccessWithNameW(&access, user.data(), FILE_ALL_ACCESS, SET_ACCESS, NO_INHERITANCE);
    if (PACL list = nullptr; SetEntriesInAclW(1, &access, nullptr, &list) == ERROR_SUCCESS) {
        SECURITY_DESCRIPTOR rights = {};
        InitializeSecurityDescriptor(&rights, SECURITY_DESCRIPTOR_REVISION);
        SetSecurityDescriptorDacl(&rights, TRUE, list, FALSE);
        SetSecurityDescriptorControl(&rights, SE_DACL_PROTECTED, SE_DACL_PROTECTED); // none from the folder
        SetFileSecurityW(nativePath(path).c_str(), DACL_SECURITY_INFORMATION, &rights);
        LocalFree(list);
    }
}

/// Qt's watcher compares times to the millisecond here, so two touches must never leave the same one.
void touch(QFileDevice& file) {
    const QDateTime next = file.fileTime(QFile::FileModificationTime).addMSecs(1);
    file.setFileTime(std::max(next, QDateTime::currentDateTimeUtc()), QFile::FileModificationTime);
}

/// The Mark of the Web, which SmartScreen and Office heed. Zone 3 is the Internet.
void markAsForeign(const QString& path) {
    if (QFile mark(path + ":Zone.Identifier"); mark.open(QFile::WriteOnly)) {
        mark.write("[ZoneTransfer]\r\nZoneId=3\r\n");
    }
}

/// A network drive gives the type of the disk behind it.
QByteArray fileSystemOf(const QString& path) {
    const QStorageInfo storage(path);
    const std::wstring root = QDir::toNativeSeparators(storage.rootPath()).toStdWString();
    return GetDriveTypeW(root.c_str()) == DRIVE_REMOTE ? "smb" : storage.fileSystemType();
}

/// It is the user's own here. Qt would give the home folder.
QString runtimeFolder() {
    return QDir::tempPath();
}

} // namespace belfry::os
