#pragma once

#include "backend/engine/data_folder.h"

namespace belfry {

/// Moves a community's files out of its folder, into a new one below `shelf`, and returns that. Whatever else
/// the folder holds stays. Throws `conflict` while any program has the community open.
QString setAside(const DataFolder& folder, const QString& shelf);

} // namespace belfry
