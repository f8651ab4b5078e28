#pragma once

namespace belfry {

/// Makes SIGTERM, SIGINT and SIGHUP end the event loop, so that drafts and gathered views are written.
void quitOnTerminationSignals();

} // namespace belfry
