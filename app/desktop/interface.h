#pragma once

class QQmlEngine;

namespace belfry {

/// Sets the application's font and style. Call it once, before any window is made.
void prepareApplication();

/// Gives an engine Belfry's modules, icons and pictures, and takes the network away from it.
void prepareEngine(QQmlEngine& engine);

} // namespace belfry
