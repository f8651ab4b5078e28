#include "tests/support/system.h"
#include "tests/support/files.h"

#include <QFile>

namespace belfry::test {

const bool isUnix = true;

bool isOwnersAlone(const QString& path) {
    return QFile::exists(path) && (QFile::permissions(path).toInt() & 0x77) == 0;
}

void runBeforeProgram(QProcess& process, const std::function<void()>& inChild) {
    if (inChild) {
        process.setChildProcessModifier(inChild);
    }
}

} // namespace belfry::test
