#pragma once

#include "app/ctl/invocation.h"

namespace belfry::ctl {

struct Subcommand {
    QString name;
    QString arguments; ///< As help shows them; those in brackets may be left out.
    QString summary;
    QStringList options;
    /// Gives what `--json` prints.
    QJsonObject (*run)(Invocation&);
    void (*display)(const QJsonObject&);
};

const std::vector<Subcommand>& subcommands();

/// Every option of any subcommand, the common ones first.
const QList<QCommandLineOption>& allOptions();
inline const QStringList commonOptions{"data", "database", "as", "json", "help", "version"};

} // namespace belfry::ctl
