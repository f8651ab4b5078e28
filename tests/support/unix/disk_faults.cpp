#include "tests/support/disk_faults.h"

#include <QTest>

#include <array>
#include <csignal>
#include <linux/capability.h>
#include <sys/resource.h>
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
    rlimit size{};
    QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && getrlimit(RLIMIT_FSIZE, &size) == 0);
    m_before = std::exchange(size.rlim_cur, 0);
    QVERIFY(setrlimit(RLIMIT_FSIZE, &size) == 0);
}

FullDisk::~FullDisk() {
    rlimit size{};
    QVERIFY(getrlimit(RLIMIT_FSIZE, &size) == 0);
    size.rlim_cur = m_before;
    QVERIFY(setrlimit(RLIMIT_FSIZE, &size) == 0);
}

bool setDiskFull(const QProcess& process, bool isFull) {
    const auto id = pid_t(process.processId());
    rlimit size{};
    if (id == 0 || prlimit(id, RLIMIT_FSIZE, nullptr, &size) != 0) { // zero would mean this process
        return false;
    }
    size.rlim_cur = isFull ? 0 : size.rlim_max;
    return prlimit(id, RLIMIT_FSIZE, &size, nullptr) == 0;
}

void outliveFullDisk() {
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
}

void fillTheDiskAt100Kilobytes() {
    const rlimit limit{100'000, 100'000};
    if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &limit) != 0) {
        _exit(99);
    }
}

ReadOnlyFolder::ReadOnlyFolder(const QString& path) : m_folder(path), m_before(m_folder.permissions()) {
    QVERIFY(m_folder.setPermissions(QFile::ReadOwner | QFile::ExeOwner) && setObeysFileModes(true));
}

ReadOnlyFolder::~ReadOnlyFolder() {
    QVERIFY(m_folder.setPermissions(m_before) && setObeysFileModes(false));
}

} // namespace belfry::test
