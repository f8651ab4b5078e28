#pragma once

#include <QtGlobal>
#include <optional>

// This process's memory. Nothing where the system does not tell.
namespace belfry {

std::optional<qint64> residentBytes();
/// Allocated and not yet freed.
std::optional<qint64> heapBytes();

} // namespace belfry
