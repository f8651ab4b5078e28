#pragma once

#include "app/ctl/invocation.h"

// The plain commands for what a member keeps for themselves.
namespace belfry::ctl {

QJsonObject bookmark(Invocation& call);
QJsonObject bookmarks(Invocation& call);
QJsonObject remind(Invocation& call);
QJsonObject reminders(Invocation& call);
QJsonObject watch(Invocation& call);
QJsonObject mute(Invocation& call);

} // namespace belfry::ctl
