#include "tests/support/programs.h"

namespace belfry::test {

QString program(const QString& name) {
    return BELFRY_BIN_DIR "/" + name + BELFRY_EXECUTABLE_SUFFIX;
}

} // namespace belfry::test
