#include "backend/import/discourse.h"

#include "backend/html/html_tree.h"
#include "backend/import/discourse_markup.h"
#include "backend/import/shortcodes.h"
#include "backend/members/text_limits.h"
#include "backend/text/dates.h"

namespace belfry::importer {

namespace {

enum DiscoursePostType { Regular = 1, ModeratorAction = 2, SmallAction = 3 };
constexpr int likeAction = 2;

qint64 timeIn(const QJsonObject& object, const char* key) {
    const QDateTime time = text::parseDate(object[key].toString());
    if (!time.isValid()) {
        throw Failure(Error::Invalid,
                      Reason::coded("not_a_date", "%1 is “%2”, which is not a date like 2011-08-17T20:18:56.")
                          .arg(key, object[key].toString().left(60)));
    }
    return time.toMSecsSinceEpoch();
}

qint64 numberAt(const QJsonObject& object, const char* key) {
    if (!object[key].isDouble()) {
        throw Failure(Error::Invalid, Reason::coded("not_a_number", "%1 is “%2”, which is not a number.")
                                          .arg(key, object[key].toString().left(60)));
    }
    return object[key].toInteger();
}

std::optional<ImportReport::Omission> omissionOfPost(const QJsonObject& post) {
    const int type = post["post_type"].toInt(Regular);
    if (type == SmallAction || (type == ModeratorAction && post["action_code"].isString())) {
        return ImportReport::SmallActions;
    }
    if (type != Regular && type != ModeratorAction) { // a type from a later version may be as secret
        return ImportReport::Whispers;
    }
    const bool isGone =
        post["hidden"].toBool() || post["user_deleted"].toBool() || post["deleted_at"].isString();
    return isGone ? std::optional(ImportReport::DeletedPosts) : std::nullopt;
}

std::optional<ImportReport::Omission> omissionOfTopic(const QJsonObject& topic) {
    if (topic["archetype"] == "private_message") {
        return ImportReport::PrivateMessages;
    }
    if (topic["deleted_at"].isString()) {
        return ImportReport::DeletedPosts;
    }
    return topic["visible"].toBool(true) ? std::nullopt : std::optional(ImportReport::UnlistedTopics);
}

} // namespace

void DiscourseReader::addCategories(const QJsonArray& list) {
    for (const auto& value : list) {
        const QJsonObject json = value.toObject();
        Category& it = categories[json["id"].toInteger()];
        it.name = json["name"].toString();
        it.slug = json["slug"].toString();
        it.description = parseHtml(json["description"].toString())->allText();
        it.parent = json["parent_category_id"].toInteger(it.parent);
        it.topics = json["topic_count"].toInt();
        it.isRestricted = it.isRestricted || json["read_restricted"].toBool();
        addCategories(json["subcategory_list"].toArray());
        for (const auto& child : json["subcategory_ids"].toArray()) {
            categories[child.toInteger()].parent = json["id"].toInteger();
        }
    }
}

QString DiscourseReader::placeKey(qint64 category) const {
    return QString("%1/category/%2").arg(m_site.host()).arg(category);
}

bool DiscourseReader::isRestricted(qint64 category) const {
    constexpr int deepestCategory = 5;
    auto it = categories.find(category);
    for (int depth = 0; it != categories.end() && !it->second.isRestricted && depth < deepestCategory;
         ++depth) {
        it = categories.find(it->second.parent);
    }
    return it != categories.end();
}

QString DiscourseReader::addUser(const QJsonObject& user) {
    return authorOf(user["id"].toInteger(), user);
}

QString DiscourseReader::authorOf(qint64 id, const QJsonObject& user) {
    const QString username = user["username"].toString();
    const QString name = user["name"].toString().trimmed();
    // Two forums may each have a user 1, so without a site the name must match too.
    const Author author{
        .key = QString("%1/user/%2").arg(m_site.isEmpty() || id == 0 ? username : m_site.host()).arg(id),
        .name = fittedLine(name.isEmpty() ? username : name, limits::name),
        .handle = username,
        .source = m_site.isEmpty() || username.isEmpty() ? QString() : m_site.toString() + "u/" + username,
        .isInactive = id < 0 || username.isEmpty(),
        .alias = username};
    m_staging.addUnlessKnown(author);
    return author.key;
}

bool DiscourseReader::beginTopic(const QJsonObject& topic) {
    m_topic = topic;
    m_awaited.clear();
    const QJsonValue stream = topic["post_stream"];
    for (const auto& id : stream["stream"].toArray()) {
        m_awaited << id.toInteger();
    }
    for (const auto& post : stream["posts"].toArray()) {
        m_awaited << post.toObject().value("id").toInteger();
    }
    if (const auto omission = omissionOfTopic(topic)) {
        m_staging.leaveOut(*omission, int(m_awaited.size()));
        return false;
    }
    const qint64 id = numberAt(topic, "id");
    const qint64 category = topic["category_id"].toInteger();
    const qint64 created = timeIn(topic, "created_at");
    if (category != 0) {
        categories.try_emplace(category);
    }
    // Its date tells it from another forum's topic of that number, whatever the site is said to be.
    m_first = {.key = QString("topic/%1/%2").arg(id).arg(created),
               .place = category == 0 ? QString() : placeKey(category),
               .title = fittedLine(withEmoji(topic["title"].toString()), limits::title),
               .created = created,
               .tieBreak = id,
               .source = m_site.isEmpty() ? QString() : m_site.toString() + "t/" + QString::number(id),
               .views = topic["views"].toInteger(),
               .isPinned = topic["pinned"].toBool() || topic["pinned_at"].isString(),
               .isLocked = topic["closed"].toBool() || topic["archived"].toBool()};
    m_staging.addStandIn(m_first);
    return true;
}

void DiscourseReader::addPosts(const QJsonArray& posts) {
    for (const auto& post : posts) {
        if (m_awaited.remove(post.toObject().value("id").toInteger())) {
            addPost(post.toObject());
        }
    }
}

void DiscourseReader::addPost(const QJsonObject& post) {
    if (const auto omission = omissionOfPost(post)) {
        m_staging.leaveOut(*omission);
        return;
    }
    const auto keyOf = [&](int number) { return m_first.key + '/' + QString::number(number); };
    const auto number = int(numberAt(post, "post_number"));
    Text text = m_first;
    if (number != 1) {
        const int answered = post["reply_to_post_number"].toInt();
        text = {.key = keyOf(number),
                .place = m_first.place,
                .thread = m_first.key,
                .answers = answered > 1 ? keyOf(answered) : QString(),
                .created = timeIn(post, "created_at"),
                .tieBreak = number,
                .source =
                    m_first.source.isEmpty() ? QString() : m_first.source + '/' + QString::number(number)};
    }
    text.author = authorOf(post["user_id"].toInteger(), post);
    text.edited = post["version"].toInt() > 1 ? timeIn(post, "updated_at") : 0;
    // One body that Belfry cannot hold is reported as empty, and does not keep out all the others.
    failureOf([&] { text.body = markdownOfDiscoursePost(post, m_site); });
    if (fetchUploads) {
        fetchUploads(text);
    }
    m_staging.add(text);
    if (post["accepted_answer"].toBool() || m_topic.value("accepted_answer")["post_number"] == number) {
        m_staging.accept(text.key);
    }
    for (const auto& action : post["actions_summary"].toArray()) {
        if (action.toObject().value("id") == likeAction) {
            m_staging.leaveOut(ImportReport::AnonymousVotes, action.toObject().value("count").toInt());
        }
    }
}

QList<qint64> DiscourseReader::awaitedPosts() const {
    QList<qint64> ids = m_awaited.values();
    std::ranges::sort(ids);
    return ids;
}

void DiscourseReader::endTopic() {
    m_staging.leaveOut(ImportReport::MissingPosts, int(m_awaited.size()));
}

Origin DiscourseReader::finish(const QString& name) {
    QStringList unknown;
    QStringList withoutMembers;
    for (const auto& [id, category] : categories) {
        const bool isKnown = !category.name.isEmpty();
        const QString wanted = isKnown ? category.name : QString("category-%1").arg(id);
        const Place place{.key = placeKey(id),
                          .kind = isRestricted(id) ? Place::Private : Place::Public,
                          .name = fittedLine(wanted, limits::channel),
                          .description = category.description,
                          .members = category.members,
                          .admitsAdmin = true,
                          .isWantedIfEmpty = isKnown};
        m_staging.add(place);
        if (place.kind == Place::Private && place.members.isEmpty()) {
            withoutMembers << wanted;
        } else if (!isKnown) {
            unknown << wanted;
        }
    }
    Origin origin{name, [](Database&) { return QUuid::createUuidV5(QUuid(), QString("discourse")); }};
    if (!withoutMembers.isEmpty()) {
        origin.notes << ImportReport::tr(
                            "Only the admin is in these private channels, and can add their members: %1")
                            .arg(abridged(withoutMembers));
    }
    if (!unknown.isEmpty()) {
        origin.notes << ImportReport::tr(
                            "Nothing describes these categories, so every member can read them: %1")
                            .arg(abridged(unknown));
    }
    return origin;
}

} // namespace belfry::importer
