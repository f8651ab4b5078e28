#include "app/process/termination.h"
#include "app/server/options.h"

#include <QCoreApplication>

#include <sys/resource.h>

#include <iostream>

namespace belfry::server {
namespace {

void tell(const QString& line) {
    std::cerr << line.toStdString() << '\n';
}

/// Each connection is a file, and the usual soft limit is 1,024.
void allowManyConnections() {
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

int serve(const QCommandLineParser& parser) {
    allowManyConnections();
    quitOnTerminationSignals();
    const DataFolder folder{parser.value("data")};
    Server server(folder, readOptions(parser, folder));
    QObject::connect(&server, &Server::troubled, [last = QString()](const QString& message) mutable {
        if (std::exchange(last, message) != message) {
            tell(message);
        }
    });
    if (server.address().isUnprotected()) {
        tell("Warning: passwords and posts will cross the network unencrypted. Add --tls auto.");
    }
    if (const auto invitation = server.inviteAdmin()) {
        tell("Invitation for the admin, good once: " + invitation->link());
    }
    std::cout << "listening on " << server.url().toString().toStdString() << '\n' << std::flush;
    return QCoreApplication::exec();
}

} // namespace
} // namespace belfry::server

int main(int argc, char** argv) {
    using namespace belfry;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(BELFRY_VERSION);
    QCommandLineParser parser;
    server::describeOptions(parser);
    parser.process(application);
    try {
        return server::serve(parser);
    } catch (const Failure& failure) {
        server::tell("belfry-server: " + failure.message);
        return 1;
    }
}
