#include "tests/support/files.h"

#include <QDir>

#include <qt_windows.h>

#include <aclapi.h>

namespace belfry::test {

bool isOwnersAlone(const QString& path) {
    PACL list = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    GetNamedSecurityInfoW(QDir::toNativeSeparators(path).toStdWString().c_str(), SE_FILE_OBJECT,
                          DACL_SECURITY_INFORMATION, nullptr, nullptr, &list, nullptr, &descriptor);
    bool isAlone = list != nullptr;
    void* entry = nullptr;
    for (DWORD index = 0; isAlone && index < list->AceCount && GetAce(list, index, &entry) != FALSE;
         ++index) {
        auto* grant = static_cast<ACCESS_ALLOWED_ACE*>(entry);
        for (const auto others : {WinWorldSid, WinBuiltinUsersSid, WinAuthenticatedUserSid}) {
            isAlone = isAlone && (grant->Header.AceType != ACCESS_ALLOWED_ACE_TYPE ||
                                  (grant->Mask & FILE_READ_DATA) == 0 ||
                                  IsWellKnownSid(&grant->SidStart, others) == FALSE);
        }
    }
    LocalFree(descriptor);
    return isAlone;
}

} // namespace belfry::test
