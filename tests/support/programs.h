#pragma once

#include <QString>

namespace belfry::test {

/// The path of one of the built programs.
QString program(const QString& name);

} // namespace belfry::test
