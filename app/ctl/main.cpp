#include "app/ctl/batch.h"
#include "app/ctl/console.h"
#include "app/ctl/help.h"
#include "backend/api/call.h"

#include "app/process/terminal.h"
#include "backend/facts/migration.h"
#include "backend/recovery/salvage.h"
#include <QCoreApplication>

namespace belfry::ctl {
namespace {

const Subcommand& subcommandNamed(const QString& name) {
    const auto named = std::ranges::find(subcommands(), name, &Subcommand::name);
    if (named == subcommands().end()) {
        throw Failure(Error::Invalid, QString("There is no command “%1”. See belfryctl --help.").arg(name));
    }
    return *named;
}

void requireFittingArguments(const Subcommand& subcommand, const QCommandLineParser& parser) {
    const qsizetype given = parser.positionalArguments().size() - 1;
    const qsizetype most = subcommand.arguments.split(' ', Qt::SkipEmptyParts).size();
    if (given > most || given < most - subcommand.arguments.count('[')) {
        throw Failure(Error::Invalid, usageOf(subcommand));
    }
    for (const QString& option : parser.optionNames()) {
        if (std::ranges::none_of(commonOptions() + subcommand.options, [&](const QCommandLineOption& known) {
                return known.names().contains(option);
            })) {
            throw Failure(Error::Invalid, QString("“%1” has no option --%2.").arg(subcommand.name, option));
        }
    }
}

int perform(const Subcommand& subcommand, const QCommandLineParser& parser) {
    Invocation call(parser);
    if (subcommand.name == "batch") {
        runBatch(call.folder());
        return Success;
    }
    const QJsonObject answer = subcommand.run(call);
    call.settle();
    if (parser.isSet("json")) {
        printJson(api::envelope(answer));
    } else if (const QString text = subcommand.display != nullptr ? subcommand.display(answer) : QString();
               !text.isEmpty()) {
        print(text);
    }
    return answer["drift"].toInt() > 0 ? DriftFound : Success;
}

int run(QCommandLineParser& parser) {
    if (!parser.parse(QCoreApplication::arguments())) {
        throw Failure(Error::Invalid, parser.errorText() + " See belfryctl --help.");
    }
    if (parser.isSet("version")) {
        print("belfryctl " BELFRY_VERSION);
        return Success;
    }
    if (parser.positionalArguments().isEmpty()) {
        print(generalHelp());
        return parser.isSet("help") ? Success : exitCodeFor(Error::Invalid);
    }
    const Subcommand& subcommand = subcommandNamed(parser.positionalArguments().first());
    if (parser.isSet("help")) {
        print(helpFor(subcommand));
        return Success;
    }
    requireFittingArguments(subcommand, parser);
    const Result<int> code = attempt([&] { return perform(subcommand, parser); });
    if (code) {
        return *code;
    }
    if (!code.failure().isDamage || subcommand.name == "restore") {
        throw Failure(code.failure());
    }
    if (subcommand.name == "check" && !parser.isSet("repair")) {
        throw Failure(Error::Storage,
                      code.failure().message() + " “belfryctl check --repair” may do without one.");
    }
    printError(recovery::salvage(Invocation(parser).folder()).summary());
    return perform(subcommand, parser);
}

} // namespace
} // namespace belfry::ctl

int main(int argc, char** argv) {
    using namespace belfry;
    prepareStandardStreams();
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addOptions(ctl::allOptions());
    QObject::connect(&MigrationProgress::instance(), &MigrationProgress::advanced,
                     [](int percent) { ctl::printProgress("Upgrading", percent); });
    try {
        const int code = ctl::run(parser);
        ctl::requireOutputWritten();
        return code;
    } catch (const Failure& failure) {
        if (parser.isSet("json")) {
            ctl::printJson(api::envelope(failure));
        } else {
            ctl::printError(failure.message());
        }
        return ctl::exitCodeFor(failure.error);
    }
}
