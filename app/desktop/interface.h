#pragma once

#include <QQmlApplicationEngine>

namespace belfry {

/// Sets the application's font and style. Call it once, before any window is made.
void prepareApplication();

/// Gives an engine Belfry's modules, icons and pictures, and takes the network away from it.
void prepareEngine(QQmlEngine& engine);

/// A prepared engine. Its own thread loads the first screen's types while the rest of the app starts.
class AppEngine : public QQmlApplicationEngine {
public:
    AppEngine();

    static QUrl urlOf(const QString& name);
};

} // namespace belfry
