#pragma once

#include "backend/import/source.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>
#include <QUrl>
#include <map>

namespace belfry::importer {

/// Turns the answers of Discourse's API into records, wherever they come from.
class DiscourseReader {
public:
    struct Category {
        QString name;
        QString slug;
        QString description;
        qint64 parent = 0;
        int topics = 0;
        bool isRestricted = false;
        QStringList members;
    };

    /// `site` ends in a slash, or is empty if it is not known.
    DiscourseReader(Staging& staging, QUrl site) : m_staging(staging), m_site(std::move(site)) {}

    /// With their subcategories.
    void addCategories(const QJsonArray& list);
    /// Returns the key of a member of a group.
    QString addUser(const QJsonObject& user);
    /// Call it before each topic's posts, which may come in several calls of `addPosts`. Returns false if
    /// they are not wanted.
    bool beginTopic(const QJsonObject& topic);
    void addPosts(const QJsonArray& posts);
    /// The ids of the topic's posts that have not come yet.
    QList<qint64> awaitedPosts() const;
    void endTopic();
    /// Adds the channels.
    Origin finish(const QString& name);

    std::map<qint64, Category> categories;
    /// May attach what the body links to.
    std::function<void(Text&)> fetchUploads;

private:
    QString placeKey(qint64 category) const;
    QString authorOf(qint64 id, const QJsonObject& user);
    bool isRestricted(qint64 category) const;
    void addPost(const QJsonObject& post);

    Staging& m_staging;
    QUrl m_site;
    QJsonObject m_topic;
    Text m_first; ///< All that the topic says of its first post.
    QSet<qint64> m_awaited;
};

} // namespace belfry::importer
