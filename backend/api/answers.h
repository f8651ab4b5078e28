#pragma once

#include "backend/community/requests.h"
#include "backend/store/failure.h"

#include <QJsonObject>

// Answers as scripts see them. These names are a promise: add to them, rename none.

namespace belfry::api {

QJsonObject toJson(const Outcome& outcome);
QJsonObject toJson(const Member& member);
QJsonObject toJson(const Channel& channel);
QJsonObject toJson(const Post& post);
QJsonObject toJson(const Reply& reply);
QJsonObject toJson(const Message& message);
QJsonObject toJson(const Conversation& conversation);
QJsonObject toJson(const InboxItem& item);
QJsonObject toJson(const UnreadCounts& counts);
QJsonObject toJson(const TimelineEntry& entry);
QJsonObject toJson(const TimelineCounts& counts);
QJsonObject toJson(const Settings& settings);

/// Adds `ok`, or gives `error` and `message`.
QJsonObject envelope(const Result<QJsonObject>& result);

} // namespace belfry::api
