#include "app/process/event_dispatcher.h"
#include "app/process/termination.h"
#include "app/server/metrics_port.h"
#include "app/server/options.h"

#include <QCoreApplication>

#include "app/process/terminal.h"
#include "app/server/maintenance.h"
#include "backend/aggregator/aggregator.h"
#include "backend/facts/migration.h"
#include "backend/smtp/mailer.h"
#include "backend/system/sockets.h"
#include <iostream>

namespace belfry::server {
namespace {

int serve(const QCommandLineParser& parser) {
    os::allowManySockets();
    std::optional<Maintenance> maintenance;
    quitOnTerminationSignals([&maintenance] {
        if (maintenance) {
            maintenance->reloadCertificate();
        }
    });
    startLogging();
    QObject::connect(&MigrationProgress::instance(), &MigrationProgress::advanced,
                     [](int percent) { printError(QString("belfry-server: Upgrading… %1%").arg(percent)); });
    const DataFolder folder = readFolder(parser);
    const Monitoring monitoring = readMonitoring(parser);
    setLogLevel(monitoring.logLevel);
    const bool takesBackups = wantsDailyBackup(parser);
    const std::optional<Mailing> mailing = readMailing(parser);
    Server server(folder, readOptions(parser, folder));
    QObject::connect(&server, &Server::logged, logInfo);
    QObject::connect(&server, &Server::errorOccurred,
                     [](const QString& message) { logWarning({"storage_fault", {{"message", message}}}); });

    QObject::connect(&server, &Server::foundRestored,
                     [](const QString& message) { logWarning({"restored", {{"message", message}}}); });
    QObject::connect(&server, &Server::rewound, [] {
        printError("belfry-server: The database has gone back to an earlier state. Start the server again.");
        QCoreApplication::exit(1);
    });
    std::optional<smtp::Mailer> mailer;
    if (mailing) {
        mailer.emplace(folder, mailing->relay, mailing->delay);
        QObject::connect(&*mailer, &smtp::Mailer::errorOccurred, &server,
                         [](const QString& message) { logWarning({"mail_failed", {{"message", message}}}); });
        mailer->start();
    }
    feeds::Aggregator aggregator(folder, feeds::Reach::AsServed, std::chrono::seconds(1));
    QObject::connect(&aggregator, &feeds::Aggregator::errorOccurred, &server,
                     [](const QString& message) { logWarning({"storage_fault", {{"message", message}}}); });
    aggregator.start();

    std::optional<MetricsPort> metrics;
    if (monitoring.metrics) {
        metrics.emplace(server, monitoring.metrics->host, monitoring.metrics->port);
        printError("Metrics, for anyone who can reach them: " + metrics->url().toString());
    }
    if (server.address().isUnprotected()) {
        printError("Warning: passwords and posts will cross the network unencrypted. Use --tls auto.");
    }
    if (const auto invitation = server.inviteAdmin()) {
        printError("Invitation for the admin, good once: " + invitation->link());
    }
    maintenance.emplace(server, folder, [&] { return readOptions(parser, folder).tls; }, takesBackups);
    logInfo({"started", {{"version", BELFRY_VERSION}, {"url", server.url().toString()}}});
    std::cout << "listening on " << server.url().toString().toStdString() << '\n' << std::flush;
    const int code = QCoreApplication::exec();
    logInfo({"stopping"});
    return code;
}

} // namespace
} // namespace belfry::server

int main(int argc, char** argv) {
    using namespace belfry;
    prepareStandardStreams();
    prepareForManySockets();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(BELFRY_VERSION);
    QCommandLineParser parser;
    server::describeOptions(parser);
    parser.process(application);
    try {
        return server::serve(parser);
    } catch (const Failure& failure) {
        server::printError("belfry-server: " + failure.message());
        return 1;
    }
}
