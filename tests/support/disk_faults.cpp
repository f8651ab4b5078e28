#include "tests/support/disk_faults.h"

#include <QTest>

#include <array>
#include <csignal>
#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace belfry::test {
namespace {

/// Root ignores file modes through a capability, which a thread may lay down and take up again.
bool setObeysFileModes(bool obeys) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{};
    if (syscall(SYS_capget, &header, sets.data()) != 0) {
        return false;
    }
    constexpr unsigned ignoresModes = 1U << CAP_DAC_OVERRIDE;
    sets[0].effective =
        obeys ? sets[0].effective & ~ignoresModes : sets[0].effective | (sets[0].permitted & ignoresModes);
    return syscall(SYS_capset, &header, sets.data()) == 0;
}

} // namespace

FullDisk::FullDisk() {
    QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && getrlimit(RLIMIT_FSIZE, &m_before) == 0);
    const rlimit nothing{0, m_before.rlim_max};
    QVERIFY(setrlimit(RLIMIT_FSIZE, &nothing) == 0);
}

FullDisk::~FullDisk() {
    QVERIFY(setrlimit(RLIMIT_FSIZE, &m_before) == 0);
}

ReadOnlyFolder::ReadOnlyFolder(const QString& path) : m_folder(path), m_before(m_folder.permissions()) {
    QVERIFY(m_folder.setPermissions(QFile::ReadOwner | QFile::ExeOwner) && setObeysFileModes(true));
}

ReadOnlyFolder::~ReadOnlyFolder() {
    QVERIFY(m_folder.setPermissions(m_before) && setObeysFileModes(false));
}

} // namespace belfry::test
