#include "tests/support/system.h"

namespace belfry::test {

const bool isUnix = true;

void runBeforeProgram(QProcess& process, const std::function<void()>& inChild) {
    if (inChild) {
        process.setChildProcessModifier(inChild);
    }
}

} // namespace belfry::test
