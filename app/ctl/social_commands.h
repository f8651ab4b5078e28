#pragma once

#include "app/ctl/invocation.h"

// The plain commands for writing and reading.
namespace belfry::ctl {

QJsonObject addMember(Invocation& call);
QJsonObject addChannel(Invocation& call);
QJsonObject post(Invocation& call);
QJsonObject reply(Invocation& call);
QJsonObject edit(Invocation& call);
QJsonObject remove(Invocation& call);
QJsonObject like(Invocation& call);
QJsonObject repost(Invocation& call);
QJsonObject follow(Invocation& call);
QJsonObject block(Invocation& call);
QJsonObject message(Invocation& call);
QJsonObject messages(Invocation& call);
QJsonObject inbox(Invocation& call);
QJsonObject unread(Invocation& call);
QJsonObject read(Invocation& call);
QJsonObject timeline(Invocation& call);
QJsonObject posts(Invocation& call);
QJsonObject show(Invocation& call);
QJsonObject search(Invocation& call);
QJsonObject member(Invocation& call);
QJsonObject members(Invocation& call);
QJsonObject channels(Invocation& call);

} // namespace belfry::ctl
