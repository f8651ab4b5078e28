#include "backend/import/discourse.h"
#include "backend/import/json_file.h"

#include <QDir>

namespace belfry::importer {

namespace {

/// The files that hold a topic: at least one whole `/t/ID.json`, and perhaps further pages of its posts.
struct TopicFiles {
    QStringList whole;
    QStringList pages;
};

} // namespace

Origin readDiscourseFolder(const Source& source, Staging& staging, Progress& progress) {
    const std::unique_ptr<FileTree> tree = FileTree::open(source.location);
    const QString site = checkedSite(source);
    DiscourseReader reader(staging, site.isEmpty() ? QUrl() : QUrl("https://" + site + '/'));

    const QStringList paths = tree->paths();
    std::map<qint64, TopicFiles> topics;
    QStringList others;
    qint64 done = 0;
    for (const QString& path : paths) {
        progress.set(done++, 2 * paths.size());
        const QJsonObject json = readJsonObject(*tree, path).value_or(QJsonObject());
        const QJsonArray categories =
            json["category_list"]["categories"].toArray(json["categories"].toArray());
        if (json["post_stream"]["posts"].isArray()) {
            TopicFiles& files = topics[json["id"].toInteger()];
            (json.contains("title") ? files.whole : files.pages) << path;
        } else if (!categories.isEmpty() || json["category"].isObject()) {
            reader.addCategories(categories.isEmpty() ? QJsonArray{json["category"]} : categories);
        } else {
            others << path;
        }
    }
    if (std::ranges::all_of(topics, [](const auto& topic) { return topic.second.whole.isEmpty(); })) {
        throw Failure(
            Error::NotFound,
            Reason::coded("no_discourse_topics",
                          "%1 holds no topic that was saved from Discourse as /t/ID.json. Its files: %2")
                .arg(QDir::toNativeSeparators(source.location), abridged(paths)));
    }

    for (const auto& [id, files] : topics) {
        const auto jsonOf = [&](const QString& path) {
            return readJsonObject(*tree, path).value_or(QJsonObject());
        };
        if (files.whole.isEmpty()) {
            others << files.pages;
            continue;
        }
        bool isWanted = false;
        const QJsonObject topic = jsonOf(files.whole.first());
        inFile(tree->shownName(files.whole.first()), [&] { isWanted = reader.beginTopic(topic); });
        if (!isWanted) {
            continue;
        }
        for (const QString& path : files.whole + files.pages) {
            progress.set(done++, 2 * paths.size());
            const QJsonArray posts = jsonOf(path).value("post_stream")["posts"].toArray();
            const qsizetype awaited = reader.awaitedPosts().size();
            inFile(tree->shownName(path), [&] { reader.addPosts(posts); });
            if (reader.awaitedPosts().size() == awaited) {
                others << path;
            }
        }
        reader.endTopic();
    }

    Origin origin =
        reader.finish(site.isEmpty() ? QFileInfo(QDir(source.location).absolutePath()).fileName() : site);
    staging.leaveOut(ImportReport::OtherFiles, int(others.size()));
    if (!others.isEmpty()) {
        origin.notes.prepend(
            ImportReport::tr("These files add no topic, post or category: %1").arg(abridged(others)));
    }
    return origin;
}

} // namespace belfry::importer
