#include "app/desktop/platform.h"

namespace belfry {

std::unique_ptr<LoginItem> makeLoginItem(const QString& /*program*/, const DataFolder& /*folder*/) {
    return nullptr;
}

} // namespace belfry
