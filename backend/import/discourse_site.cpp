#include "backend/import/discourse.h"
#include "backend/import/discourse_client.h"
#include "backend/import/json_file.h"
#include "backend/text/markdown.h"
#include "backend/text/replace.h"

namespace belfry::importer {

namespace {

constexpr qsizetype postsInRequest = 20;

class SiteReader {
public:
    SiteReader(const Source& source, Staging& staging, Progress& progress)
        : m_client(source, progress),
          m_reader(staging, m_client.site()),
          m_staging(staging),
          m_progress(progress) {
        m_reader.fetchUploads = std::bind_front(&SiteReader::attachUploads, this);
    }

    Origin read() {
        m_reader.addCategories(m_client.json("categories.json?include_subcategories=true")
                                   .value("category_list")["categories"]
                                   .toArray());
        listTopics("latest.json");
        // The latest topics leave out muted categories.
        for (const auto& [id, category] : m_reader.categories) {
            if (category.topics >
                std::ranges::count(m_topics, id, [](const auto& topic) { return topic.second.category; })) {
                listTopics(QString("c/%1/%2.json").arg(category.slug.isEmpty() ? "-" : category.slug).arg(id),
                           true);
            }
        }
        for (qint64 done = 0; const auto& [id, listed] : m_topics) {
            m_progress.set(done++, std::ssize(m_topics));
            m_reader.categories.try_emplace(listed.category);
            if (const QString part = QString::number(id); !m_staging.hasPart(part, listed.version)) {
                readTopic(id);
                m_staging.finishPart(part, listed.version);
            }
        }
        m_reader.categories.erase(0);
        for (auto& [id, category] : m_reader.categories) {
            if (category.name.isEmpty() || category.isRestricted) {
                describe(id, category);
            }
        }
        return m_reader.finish(m_client.site().host());
    }

private:
    struct Listed {
        qint64 category = 0;
        QString version; ///< Differs once it has moved or has a new post.
    };

    /// In the order of their making, which new posts do not disturb between two pages.
    void listTopics(const QString& path, bool mayBeMissing = false) {
        QJsonArray previous;
        for (int page = 0;; ++page) {
            const QString paged = path + "?order=created&ascending=true&page=" + QString::number(page);
            const QJsonValue list =
                (mayBeMissing ? m_client.jsonIfThere(paged).value_or(QJsonObject()) : m_client.json(paged))
                    .value("topic_list");
            const QJsonArray topics = list["topics"].toArray();
            for (const auto& value : topics) {
                const QJsonObject topic = value.toObject();
                const qint64 category = topic["category_id"].toInteger();
                m_topics[topic["id"].toInteger()] = {category, QString("%1 %2 %3")
                                                                   .arg(category)
                                                                   .arg(topic["posts_count"].toInt())
                                                                   .arg(topic["last_posted_at"].toString())};
            }
            if (topics.isEmpty() || !list["more_topics_url"].isString() ||
                std::exchange(previous, topics) == topics) {
                return;
            }
        }
    }

    void readTopic(qint64 id) {
        const QString path = "t/" + QString::number(id);
        const std::optional<QJsonObject> topic = m_client.jsonIfThere(path + ".json?include_raw=true");
        if (!topic) {
            m_staging.leaveOut(ImportReport::MissingPosts);
            return;
        }
        bool isWanted = false;
        inFile(m_client.site().toString() + path, [&] { isWanted = m_reader.beginTopic(*topic); });
        if (!isWanted) {
            return;
        }
        m_reader.addPosts(topic->value("post_stream")["posts"].toArray());
        const QList<qint64> rest = m_reader.awaitedPosts();
        for (qsizetype start = 0; start < rest.size(); start += postsInRequest) {
            QString request = path + "/posts.json?include_raw=true";
            for (const qint64 post : rest.mid(start, postsInRequest)) {
                request += "&post_ids[]=" + QString::number(post);
            }
            m_reader.addPosts(m_client.json(request).value("post_stream")["posts"].toArray());
        }
        m_reader.endTopic();
    }

    /// What a key could read and nothing describes may be restricted.
    void describe(qint64 id, DiscourseReader::Category& category) {
        const QJsonValue shown =
            m_client.jsonIfThere(QString("c/%1/show.json").arg(id)).value_or(QJsonObject()).value("category");
        if (!shown.isObject()) {
            category.isRestricted = category.isRestricted || m_client.hasKey();
            return;
        }
        m_reader.addCategories({shown});
        for (const auto& permission :
             category.isRestricted ? shown["group_permissions"].toArray() : QJsonArray()) {
            category.members << membersOf(permission.toObject().value("group_name").toString());
        }
    }

    QStringList membersOf(const QString& group) {
        for (bool goesOn = !m_groups.contains(group); goesOn;) {
            QStringList& members = m_groups[group];
            const QString path = "groups/" + QUrl::toPercentEncoding(group) +
                                 "/members.json?offset=" + QString::number(members.size());
            const QJsonObject page = m_client.jsonIfThere(path).value_or(QJsonObject());
            for (const auto& user : page["members"].toArray()) {
                members << m_reader.addUser(user.toObject());
            }
            goesOn =
                !page["members"].toArray().isEmpty() && members.size() < page["meta"]["total"].toInteger();
        }
        return m_groups.value(group);
    }

    /// Only the site's own. A post must not be able to have anything else fetched, least of all with the key.
    void attachUploads(Text& text) {
        static const QRegularExpression links(
            R"((?<ticks>`+)[\s\S]*?\k<ticks>(*SKIP)(*FAIL)|!?\[(?<label>[^\[\]\n]*)\]\((?<url>[^\s()]+)\))");
        static const QRegularExpression plainPath(R"(^(?:secure-)?uploads(?:/[\w-][\w.-]*)+$)");
        const QString site = m_client.site().toString(QUrl::FullyEncoded);
        text.body =
            text::replaced(text.body, links, [&](const QRegularExpressionMatch& link) {
                const QString url = link.captured("url");
                if (!url.startsWith(site) || !url.mid(site.size()).contains(plainPath)) {
                    return link.captured();
                }
                const QString label = text::plainText(link.captured("label"));
                const QString ending = '.' + url.section('.', -1);
                const QString name =
                    label.isEmpty() ? url.section('/', -1)
                                    : (label.contains('.') || ending.contains('/') ? label : label + ending);
                if (m_staging.addFile(text, name, m_client.upload(QUrl(url)).value_or(QByteArray()))) {
                    return link.captured().startsWith('!') ? QString() : link.captured("label");
                }
                m_staging.leaveOut(ImportReport::LinkedFiles);
                return link.captured();
            }).trimmed();
    }

    DiscourseClient m_client;
    DiscourseReader m_reader;
    Staging& m_staging;
    Progress& m_progress;
    std::map<qint64, Listed> m_topics;
    QHash<QString, QStringList> m_groups;
};

} // namespace

Origin readDiscourseSite(const Source& source, Staging& staging, Progress& progress) {
    return SiteReader(source, staging, progress).read();
}

} // namespace belfry::importer
