#pragma once

#include <QJsonObject>
#include <QUrl>

namespace belfry::importer {

/// From a post's `raw` if it has one, else from its `cooked`. `site` ends in a slash, or is empty if it is
/// not known.
QString markdownOfDiscoursePost(const QJsonObject& post, const QUrl& site);

} // namespace belfry::importer
