#include "app/process/termination.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <unistd.h>

namespace belfry {

void quitOnTerminationSignals() {
    // A signal handler may do next to nothing, so it writes to a pipe that the event loop watches.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return;
    }
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit();
    });
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        const auto wake = [](int /*number*/) { [[maybe_unused]] const auto written = write(ends[1], "", 1); };
        if (std::signal(number, wake) == SIG_IGN) { // as under nohup
            std::signal(number, SIG_IGN);
        }
    }
}

} // namespace belfry
