#include "app/desktop/desktop.h"
#include "app/desktop/interface.h"
#include "app/desktop/single_instance.h"
#include "app/process/termination.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace belfry;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("belfry");
    QApplication::setApplicationVersion(BELFRY_VERSION);
    QApplication::setQuitOnLastWindowClosed(false);

    QCommandLineParser parser;
    parser.setApplicationDescription("Topics, a follow feed, messages and an inbox for your community.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{"data", "The community's folder.", "DIR", DataFolder::standard().path},
                       {"as", "Open as this member, not as whoever was here last.", "HANDLE"}});
    parser.process(application);
    const DataFolder folder{parser.value("data")};

    SingleInstance instance(folder);
    switch (instance.claimOrSummon(parser.value("as"))) {
    case SingleInstance::Claimed: break;
    case SingleInstance::Summoned: return 0;
    case SingleInstance::Unanswered:
        qCritical("Belfry already has this folder open, and does not answer.");
        return 1;
    }

    prepareApplication();
    quitOnTerminationSignals();
    Desktop desktop(folder, parser.value("as"));
    QObject::connect(&instance, &SingleInstance::summoned, &desktop, &Desktop::presentAs);
    return desktop.window() != nullptr ? QApplication::exec() : 1;
}
