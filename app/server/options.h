#pragma once

#include "app/server/log.h"
#include "backend/server/server.h"
#include "backend/smtp/relay.h"

#include <QCommandLineParser>

namespace belfry::server {

struct Endpoint {
    QHostAddress host;
    quint16 port = 0;
};

/// How an operator watches the server.
struct Monitoring {
    std::optional<Endpoint> metrics;
    LogLevel logLevel = LogLevel::Warning;
};

void describeOptions(QCommandLineParser& parser);

// These read the environment too, and throw `invalid`, naming the flag or the variable.
DataFolder readFolder(const QCommandLineParser& parser);
Monitoring readMonitoring(const QCommandLineParser& parser);
bool wantsDailyBackup(const QCommandLineParser& parser);
/// Call it last, since it may write to the folder.
Options readOptions(const QCommandLineParser& parser, const DataFolder& folder);

struct Mailing {
    smtp::Relay relay;
    std::chrono::seconds delay;
};

/// Nothing unless the server is to send e-mail.
std::optional<Mailing> readMailing(const QCommandLineParser& parser);

} // namespace belfry::server
