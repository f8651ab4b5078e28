#include "tests/support/system.h"
#include "tests/support/disk_faults.h"
#include "tests/support/postgresql.h"

// What the tests that run on both systems name, and use only on Unix.
namespace belfry::test {
namespace {

void requireUnix() {
    qFatal("This test needs UNIX_ONLY.");
}

} // namespace

const bool isUnix = false;

void runBeforeProgram(QProcess& /*process*/, const std::function<void()>& inChild) {
    if (inChild) {
        requireUnix();
    }
}

FullDisk::FullDisk() {
    requireUnix();
}

FullDisk::~FullDisk() {
    requireUnix();
}

ReadOnlyFolder::ReadOnlyFolder(const QString& /*path*/) {
    requireUnix();
}

ReadOnlyFolder::~ReadOnlyFolder() = default;

void fillTheDiskAt100Kilobytes() {
    requireUnix();
}

PostgresqlServer::~PostgresqlServer() = default;

void PostgresqlServer::start() {
    requireUnix();
}

} // namespace belfry::test
