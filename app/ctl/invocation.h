#pragma once

#include "app/ctl/remote.h"
#include "backend/cli/command_line.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace belfry::ctl {

/// A command line, and the community that it talks to.
class Invocation : public cli::CommandLine {
public:
    using CommandLine::CommandLine;

    DataFolder folder() const;
    /// Throws if the folder holds none, since the path is then most likely mistyped.
    Community& community();
    Community& communityOrNew(PageSize pageSize = PageSize::Small);
    /// Throws unless the community is a replica.
    Remote& remote();
    std::optional<ReplicaState> replica();
    /// Finishes background work, if a community was opened. Throws if a server refuses what this run did.
    void settle();
    /// On a replica, sends what this run has added to the outbox if it can, and warns if not.
    void send();

    QJsonObject ask(const QString& request, QJsonObject fields) override;
    QJsonObject act(const QString& request, QJsonObject fields) override;
    void createCommunityIfMissing() override { communityOrNew(); }

private:
    QString standardInput() const override;
    RowId lastQueued();

    std::optional<Community> m_community;
    std::optional<Remote> m_remote;
    RowId m_lastQueued = 0; ///< What lies past this in the outbox is this run's, and has yet to be sent.
};

} // namespace belfry::ctl
