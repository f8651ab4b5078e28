#pragma once

#include <QString>

namespace belfry::importer {

/// The emoji that Slack or Discourse calls so, as in `+1`, `clap::skin-tone-3` or `wave:t3`. Empty for a
/// custom one.
QString emojiNamed(const QString& name);
/// With each known `:name:` replaced.
QString withEmoji(const QString& text);

} // namespace belfry::importer
