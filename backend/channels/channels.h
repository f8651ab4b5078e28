#pragma once

#include "backend/core/ids.h"
#include "backend/requests/command.h"
#include "backend/requests/page.h"
#include "backend/requests/request.h"

namespace belfry {

struct Channel {
    QString name;
    int posts = 0;
    int followers = 0;
    bool followedByMe = false;
    bool watchedByMe = false;
    QString description;
    bool archived = false;
    bool staffOnly = false;
    bool forNewcomers = false;
    QString closedToMe; ///< Why I cannot post here, if I cannot.
    bool isPrivate = false;
    int members = 0; ///< Of a private one.
    bool madeByMe = false;
    bool unconfirmed = false; ///< I have yet to check its members after a restore.
    bool isPublished = false; ///< Anyone may read it on the web.
};

QJsonObject toJson(const Channel& channel);

/// Throws `invalid`, or `conflict` if any channel but `own` has the name or once had it.
void requireFreeChannelName(Database& db, const QString& name, RowId own = 0);
RowId insertChannel(Transaction& tx, const QString& name, const QString& id = newId());

/// For one that cannot be asked for again: as much of it as fits, with a number if that is taken.
QString freeChannelNameLike(Database& db, const QString& name);
/// For a name that a member chooses: it is free, hides nothing and looks like no other.
void requireDistinctChannelName(Database& db, const Actor& me, const QString& name, RowId own = 0);
/// Where a post goes unless its author chooses: a channel that newcomers follow, or else `general`. It is
/// empty if there is no such channel in which every member may post.
QString defaultChannel(Database& db);

/// Whether there are public channels besides those for newcomers, and the member follows none of them.
bool hasChannelsToChoose(Database& db, RowId member);

QString nameOfChannel(Database& db, RowId channel);
/// Call it before renaming a channel, which then still answers to its present name.
void keepFormerName(Transaction& tx, RowId channel);

struct CreateChannel {
    static constexpr auto name = "channel.create";
    static constexpr auto permission = Permission::ActiveMember;
    QString channel;

    bool isPrivate = false;
    std::optional<QString> uuid; ///< By which later commands in the outbox name a private channel.

    void fields(auto& field) {
        field("name", channel);
        field.optional("private", isPrivate);
        field("id", uuid);
    }
    void prepareForOutbox(Transaction& /*tx*/, const Actor& /*me*/) {
        if (isPrivate && !uuid) {
            uuid = newId();
        }
    }
    QString summary() const { return Summary::tr("The new channel #%1").arg(channel); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

/// Each new post in the channel makes an inbox item.
struct SetWatch {
    static constexpr auto name = "watch.set";
    static constexpr auto permission = Permission::AnyMember;
    ChannelName channel;
    bool on = true;

    void fields(auto& field) {
        field(channel);
        field("on", on);
    }
    static QString summary() { return Summary::tr("A change to your channel notifications"); }
    CommandResult apply(Transaction& tx, const Actor& me) const;
};

struct GetChannel {
    static constexpr auto name = "channel.get";
    ChannelName channel;

    void fields(auto& field) { field(channel); }
    Channel run(Reader& reader) const;
};

/// The busiest first; but those that I follow stay in the order they were made.
struct ListChannels {
    static constexpr auto name = "channel.list";
    bool followedOnly = false;
    Paging paging;

    void fields(auto& field) {
        field.optional("followed", followedOnly);
        field(paging);
    }
    Page run(Reader& reader) const;
    static Channel item(Reader& reader, const Entry& entry);
};

} // namespace belfry
