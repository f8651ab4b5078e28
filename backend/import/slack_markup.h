#pragma once

#include <QJsonObject>

#include <functional>

namespace belfry::importer {

/// What `<@U1|ada>` and `<#C1|name>` become. Each gets the id, and the label if there is one.
struct SlackNames {
    std::function<QString(const QString& id, const QString& label)> user;
    std::function<QString(const QString& id, const QString& label)> channel;
};

/// From Slack's own markup, which it calls mrkdwn.
QString markdownOfMrkdwn(const QString& mrkdwn, const SlackNames& names);
/// Without the access token that an export puts in the links to files.
QString withoutSlackToken(QString url);

} // namespace belfry::importer
