#include "app/desktop/desktop.h"
#include "app/desktop/interface.h"
#include "app/desktop/single_instance.h"
#include "app/process/termination.h"
#include "backend/core/logging.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace belfry;
    // A link comes after “--”. On Windows a quotation mark in it could add options, and Qt obeys its own
    // anywhere.
    if (char** const end = argv + argc; end - std::find(argv, end, std::string_view("--")) > 2) {
        qCCritical(desktopLog, "Give at most one link.");
        return 2;
    }
    const QApplication application(argc, argv);
    QApplication::setApplicationName("belfry");
    QApplication::setApplicationVersion(BELFRY_VERSION);
    QApplication::setDesktopFileName("belfry");
    QApplication::setQuitOnLastWindowClosed(false);

    QCommandLineParser parser;
    parser.setApplicationDescription("Topics, a follow feed, messages and an inbox for your community.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{"data", "The community's folder.", "DIR", DataFolder::standard().path},
                       {"as", "Open as this member, not as whoever was here last.", "HANDLE"},
                       {"hidden", "Start in the tray, if the desktop has one."}});
    parser.addPositionalArgument("LINK", "A belfry:// link to a post, or an invitation.", "[LINK]");
    parser.process(application);
    if (parser.positionalArguments().size() > 1) {
        qCCritical(desktopLog, "Give at most one link.");
        return 2;
    }
    const Summons summons{parser.value("as"), parser.positionalArguments().value(0), parser.isSet("hidden")};
    const DataFolder folder{parser.value("data")};

    SingleInstance instance(folder);
    switch (instance.claimOrSummon(summons)) {
    case SingleInstance::Claimed: break;
    case SingleInstance::Summoned: return 0;
    case SingleInstance::Unanswered:
        qCCritical(desktopLog, "Belfry already has this folder open, and does not answer.");
        return 1;
    }

    prepareApplication();
    quitOnTerminationSignals();
    Desktop desktop(folder, summons);
    QObject::connect(&instance, &SingleInstance::summoned, &desktop, &Desktop::answer);
    return desktop.window() != nullptr ? QApplication::exec() : 1;
}
