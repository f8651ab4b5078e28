#pragma once

#include <QCommandLineParser>

namespace belfry::server {

/// Each flag's value: from the command line, or else from its `BELFRY_*` variable, or else its default.
/// An empty variable counts as unset.
class Flags {
public:
    explicit Flags(const QCommandLineParser& parser) : m_parser(parser) {}

    bool isOnCommandLine(const QString& flag) const { return m_parser.isSet(flag); }
    bool isSet(const QString& flag) const;
    QString value(const QString& flag) const;
    /// For a flag that takes no value. Throws `invalid` if its variable says neither yes nor no.
    bool isOn(const QString& flag) const;
    /// For a complaint: `--tls-key` or `BELFRY_TLS_KEY`, whichever gave the value.
    QString nameOf(const QString& flag) const;

private:
    bool isFromEnvironment(const QString& flag) const;

    const QCommandLineParser& m_parser;
};

} // namespace belfry::server
