#pragma once

#include <QJsonObject>
#include <QStringList>

// Each job gives its figures by name: a number, or Belfry's and the peer's as a pair. Times are in
// milliseconds. A folder holds a generated community, and a job may write to it.
namespace belfry::bench {

/// FOLDER REDIS_PORT
QJsonObject timelineJob(const QStringList& arguments);
QJsonObject viewsJob(const QStringList& arguments);
QJsonObject likesJob(const QStringList& arguments);

/// FOLDER SMALLER_FOLDER
QJsonObject searchJob(const QStringList& arguments);
QJsonObject pagesJob(const QStringList& arguments);
QJsonObject commandsJob(const QStringList& arguments);

/// FOLDER
QJsonObject starJob(const QStringList& arguments);

/// sync|bayeux|faye|faye-messages PORT[,PORT] SERVER_PID LISTENERS [SERVED_FOLDER|DATABASE_URL]
QJsonObject pushJob(const QStringList& arguments);
/// EMPTY_FOLDER. The least that a durable push can do: one flush, within one round trip over loopback.
QJsonObject floorJob(const QStringList& arguments);
/// SERVED_FOLDER|DATABASE_URL PORT...
QJsonObject throughputJob(const QStringList& arguments);

/// SERVED_FOLDER EMPTY_FOLDER. Signs the reader in there, and fetches nothing.
QJsonObject admitJob(const QStringList& arguments);

} // namespace belfry::bench
