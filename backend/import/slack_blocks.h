#pragma once

#include "backend/import/slack_markup.h"

namespace belfry::importer {

/// What a message says: its `blocks` or else its `text`, and then its `attachments`.
QString markdownOfSlackMessage(const QJsonObject& message, const SlackNames& names);

} // namespace belfry::importer
