#pragma once

#include <QString>

#include <functional>

namespace belfry::importer {

// A reader cannot know which handles and channel names will be free. It leaves marks in a body, which are
// replaced when that is stored.

QString mentionOf(const QString& alias);
QString mentionOfChannel(const QString& key);
/// `nameFor` gets `@` and an alias, or `#` and a key.
QString withMentionsResolved(const QString& body,
                             const std::function<QString(QChar sign, const QString&)>& nameFor);

} // namespace belfry::importer
