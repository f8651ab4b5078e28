#pragma once

#include <functional>
namespace belfry {

/// Makes SIGTERM, SIGINT and SIGHUP end the event loop, so that what waits is written and connections are
/// closed. With `reload`, SIGHUP calls that instead. On Windows, Ctrl+C and closing the console end it.
void quitOnTerminationSignals(const std::function<void()>& reload = {});

} // namespace belfry
