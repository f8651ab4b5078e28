#include "app/process/termination.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <unistd.h>

namespace belfry {

void quitOnTerminationSignals(const std::function<void()>& reload) {
    // A signal handler may do next to nothing, so it writes to a pipe that the event loop watches.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return;
    }
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [notifier, reload] {
        if (char number = 0; read(ends[0], &number, 1) == 1 && number == SIGHUP && reload) {
            reload();
            return;
        }
        notifier->setEnabled(false);
        QCoreApplication::exit();
    });
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        const auto wake = [](int caught) {
            const auto byte = char(caught);
            [[maybe_unused]] const auto written = write(ends[1], &byte, 1);
        };
        if (std::signal(number, wake) == SIG_IGN && (number != SIGHUP || !reload)) { // as under nohup
            std::signal(number, SIG_IGN);
        }
    }
}

} // namespace belfry
