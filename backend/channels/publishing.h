#pragma once

#include "backend/requests/command.h"

namespace belfry {

/// The condition that anyone may read the channel whose row id is `column`.
QString isPublishedSql(const QString& column);

/// Whether a post or a reply in a published channel names the file.
bool isPublishedFile(Database& db, const QString& hash);

/// Opens a public channel to the world, for reading, with all that it holds already.
struct PublishChannel {
    static constexpr auto name = "channel.publish";
    static constexpr auto permission = Permission::Admin;
    ChannelName channel;
    bool on = true;

    void fields(auto& field) {
        field(channel);
        field("on", on);
    }
    QString summary() const { return Summary::tr("A change to #%1").arg(channel.value); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

} // namespace belfry
