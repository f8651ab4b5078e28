#pragma once

namespace belfry {

/// Makes SIGTERM, SIGINT and SIGHUP end the event loop, so that what waits is written and connections are
/// closed.
void quitOnTerminationSignals();

} // namespace belfry
