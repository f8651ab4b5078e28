#include "backend/html/inline_markdown.h"
#include "backend/import/json_file.h"
#include "backend/import/mentions.h"
#include "backend/import/shortcodes.h"
#include "backend/import/slack_blocks.h"
#include "backend/import/source.h"
#include "backend/members/text_limits.h"
#include "backend/reactions/reactions.h"
#include "backend/text/markdown.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

namespace belfry::importer {

namespace {

/// Slack writes seconds as a number or a text, and a message's with six decimals.
qint64 microsecondsOf(const QJsonValue& time) {
    const QString text = time.isString() ? time.toString() : QString::number(time.toDouble(), 'f', 6);
    return text.section('.', 0, 0).left(11).toLongLong() * 1'000'000 +
           (text.section('.', 1, 1) + "000000").first(6).toLongLong();
}

QString firstOf(std::initializer_list<QJsonValue> values) {
    const auto* given = std::ranges::find_if(
        values, [](const QJsonValue& value) { return !value.toString().trimmed().isEmpty(); });
    return given == values.end() ? QString() : given->toString();
}

QString requiredText(const QJsonObject& object, const char* key) {
    if (object[key].toString().isEmpty()) {
        throw Failure(
            Error::Invalid,
            Reason::coded("not_slacks", "This is not from a Slack export: an entry has no “%1”.").arg(key));
    }
    return object[key].toString();
}

std::optional<ImportReport::Omission> omissionOfSubtype(const QString& subtype) {
    static const QRegularExpression joins("^(channel|group)_(join|leave)$");
    static const QRegularExpression notices(
        "^(channel_|group_|bot_(?!message)|(un)?pinned_item|reminder_|message_(changed|replied)|sh_room_|tabbed_canvas)");
    if (subtype == "tombstone" || subtype == "message_deleted") {
        return ImportReport::DeletedPosts;
    }
    if (subtype.contains(joins)) {
        return ImportReport::JoinsAndLeaves;
    }
    return subtype.contains(notices) ? std::optional(ImportReport::Notices) : std::nullopt;
}

class SlackReader {
public:
    SlackReader(const FileTree& tree, QString root, const QString& site, Staging& staging)
        : m_tree(tree), m_root(std::move(root)), m_address("https://" + site), m_staging(staging) {}

    void read(Progress& progress) {
        readList("org_users.json", std::bind_front(&SlackReader::addUser, this));
        readList("users.json", std::bind_front(&SlackReader::addUser, this));
        for (const auto& [file, kind] : {std::pair{"channels.json", Place::Public},
                                         {"groups.json", Place::Private},
                                         {"dms.json", Place::Direct},
                                         {"mpims.json", Place::Group}}) {
            readList(file, std::bind_front(&SlackReader::addPlace, this, kind));
        }
        const QStringList paths = m_tree.paths();
        findHeldFiles(paths);
        for (qint64 done = 0; const QString& path : paths) {
            progress.set(done++, paths.size());
            if (path.startsWith(m_root) && path.endsWith(".json") &&
                path.count('/') == m_root.count('/') + 1) {
                readDay(path, progress);
            }
        }
    }

    /// The folders that no list names. Who may read them is not known, so they are left out.
    QStringList strayFolders;

private:
    struct Folder {
        QString place;
        QStringList pins;
    };

    void readList(const QString& file, const std::function<void(const QJsonObject&)>& visit) const {
        if (m_tree.contains(m_root + file)) {
            readJsonList(m_tree, m_root + file, visit);
        }
    }

    /// Slack's own exports hold none. The tools that add them put them in one of these places.
    void findHeldFiles(const QStringList& paths) {
        static const QRegularExpression held(R"((?:^|/)(?:__uploads/(\w+)/|attachments/(\w+)-)[^/]+$)");
        for (const QString& path : paths) {
            if (const QRegularExpressionMatch match = held.match(path); match.hasMatch()) {
                m_heldFiles.insert(match.captured(1) + match.captured(2), path);
            }
        }
    }

    Author userOf(const QString& id, const QString& name, const QString& handle) const {
        return {.key = "user/" + id,
                .name = fittedLine(name, limits::name),
                .handle = handle.isEmpty() && name.isEmpty() ? id : handle,
                .source = m_address + "/team/" + id,
                .isInactive = true,
                .alias = id};
    }

    void addUser(const QJsonObject& user) {
        const QJsonValue profile = user["profile"];
        Author author =
            userOf(requiredText(user, "id"),
                   firstOf({user["real_name"], profile["real_name"], profile["display_name"], user["name"]}),
                   user["name"].toString());
        author.isInactive = user["deleted"].toBool() || user["is_bot"].toBool() ||
                            user["is_restricted"].toBool() || user["is_stranger"].toBool() ||
                            author.alias == "USLACKBOT";
        author.isWantedIfSilent = true;
        m_staging.add(author);
    }

    /// The key of someone whom users.json may lack.
    QString userKey(const QString& id, const QString& name = {}, const QString& handle = {}) {
        const Author author = userOf(id, name, handle);
        m_staging.addUnlessKnown(author);
        return author.key;
    }

    void addPlace(Place::Kind kind, const QJsonObject& json) {
        const QString id = requiredText(json, "id");
        const bool isChannel = kind < Place::Direct;
        Place place{.key = id,
                    .kind = kind == Place::Public && json["is_private"].toBool() ? Place::Private : kind,
                    .name = isChannel ? fittedLine(requiredText(json, "name"), limits::channel) : QString(),
                    .description = text::plainText(markdownOfMrkdwn(
                        firstOf({json["purpose"]["value"], json["topic"]["value"]}), m_plainNames)),
                    .created = microsecondsOf(json["created"]) / 1000,
                    .maker = "user/" + json["creator"].toString(),
                    .isArchived = json["is_archived"].toBool(),
                    .isForNewcomers = json["is_general"].toBool(),
                    .isWantedIfEmpty = isChannel};
        for (const auto& member : json["members"].toArray()) {
            place.members << userKey(member.toString());
        }
        if (kind == Place::Direct && (place.members.isEmpty() || place.members.size() > 2)) {
            place.kind = Place::Group;
        }
        m_staging.add(place);
        if (place.kind == Place::Public) {
            m_publicChannels << id;
        }
        Folder folder{id};
        for (const auto& pin : json["pins"].toArray()) {
            folder.pins << pin.toObject().value("id").toString();
        }
        m_folders.insert(id, folder);
        // The later lists are the more private, and so win where two share a folder.
        if (const QString name = json["name"].toString().normalized(QString::NormalizationForm_C);
            !name.isEmpty()) {
            m_folders.insert(name, folder);
        }
    }

    void readDay(const QString& path, Progress& progress) {
        const QString name = path.section('/', -2, -2);
        const auto folder = m_folders.constFind(name);
        if (folder == m_folders.constEnd()) {
            m_staging.leaveOut(ImportReport::OtherFiles);
            if (!strayFolders.contains(name)) {
                strayFolders << name;
            }
            return;
        }
        readJsonList(m_tree, path, [&](const QJsonObject& message) {
            progress.requireWanted();
            addMessage(*folder, message);
        });
    }

    QString authorOf(const QJsonObject& message) {
        const QString user = firstOf({message["user"], message["comment"]["user"]});
        const QJsonValue profile = message["user_profile"];
        const QString bot = firstOf({message["username"], message["bot_profile"]["name"]});
        if (!user.isEmpty()) {
            return userKey(user,
                           firstOf({profile["real_name"], profile["display_name"], profile["name"],
                                    message["bot_profile"]["name"]}),
                           profile["name"].toString());
        }
        const QString id = message["bot_id"].toString();
        const Author author{.key = "bot/" + id + '/' + bot,
                            .name = fittedLine(bot.isEmpty() ? "Bot" : bot, limits::name),
                            .suffix = "bot",
                            .isInactive = true};
        m_staging.addUnlessKnown(author);
        return author.key;
    }

    void addMessage(const Folder& folder, const QJsonObject& message) {
        const QString subtype = message["subtype"].toString();
        if (const auto omission = omissionOfSubtype(subtype)) {
            m_staging.leaveOut(*omission);
            return;
        }
        const QString ts = requiredText(message, "ts");
        Text text = textAt(folder, ts);
        text.author = authorOf(message);
        text.edited = microsecondsOf(message["edited"]["ts"]) / 1000;
        text.isPinned = folder.pins.contains(ts) || !message["pinned_to"].toArray().isEmpty();
        if (const QString parent = message["thread_ts"].toString(ts); parent != ts) {
            const Text first = textAt(folder, parent);
            text.thread = first.key;
            m_staging.addStandIn(first);
        }
        addReactions(text, message);

        // Before 2018, the text of a message about a file was a notice, and what its author wrote lay beside
        // it.
        const QJsonObject file = message["file"].toObject();
        const QJsonObject comment =
            (subtype == "file_share" ? file["initial_comment"] : message["comment"]).toObject();
        const bool isNotice = !file.isEmpty() && (subtype == "file_share" || subtype == "file_comment");
        QStringList parts{isNotice ? markdownOfMrkdwn(comment["comment"].toString(), m_names)
                                   : markdownOfSlackMessage(message, m_names)};
        addReactions(text, comment);
        if (subtype == "file_share") {
            addReactions(text, file);
        }
        for (const auto& one : file.isEmpty() ? message["files"].toArray() : QJsonArray{file}) {
            parts << attachOrLink(text, one.toObject());
        }
        text.body = joinBlocks(parts);
        m_staging.add(text);
    }

    Text textAt(const Folder& folder, const QString& ts) const {
        const qint64 time = microsecondsOf(ts);
        return {.key = folder.place + '/' + ts,
                .place = folder.place,
                .created = time / 1000,
                .tieBreak = time % 1000,
                .source = m_address + "/archives/" + folder.place + "/p" + QString(ts).remove('.')};
    }

    void addReactions(Text& text, const QJsonObject& holder) {
        for (const auto& value : holder["reactions"].toArray()) {
            const QJsonObject reaction = value.toObject();
            const QJsonArray users = reaction["users"].toArray();
            const int count = std::max(reaction["count"].toInt(), int(users.size()));
            const QString emoji = emojiNamed(reaction["name"].toString());
            if (failureOf([&] { requireOneEmoji(emoji); })) {
                m_staging.leaveOut(ImportReport::CustomReactions, count);
                continue;
            }
            for (const auto& user : users) {
                text.reactions << Reacted{userKey(user.toString()), emoji};
            }
            m_staging.leaveOut(ImportReport::AnonymousVotes, count - int(users.size()));
        }
    }

    /// Returns what the body says of the file, which is nothing if it is attached.
    QString attachOrLink(Text& text, const QJsonObject& file) {
        const QString name = firstOf({file["name"], file["title"], file["id"]});
        if (const QString held = m_heldFiles.value(file["id"].toString()); !held.isEmpty()) {
            if (m_staging.addFile(text, name, m_tree.readUpTo(held, files::largestFile))) {
                return {};
            }
            m_staging.leaveOut(ImportReport::LinkedFiles);
        }
        const QString url =
            withoutSlackToken(firstOf({file["permalink"], file["url_private"], file["external_url"]}));
        return url.isEmpty() ? '*' + ImportReport::tr("A file that Slack no longer gives out") + '*'
                             : markdownLink(firstOf({file["title"], name}), url);
    }

    const FileTree& m_tree;
    QString m_root;
    QString m_address;
    Staging& m_staging;
    QHash<QString, Folder> m_folders; ///< By name.
    QSet<QString> m_publicChannels;
    QHash<QString, QString> m_heldFiles; ///< Paths by id.
    SlackNames m_names{[this](const QString& id, const QString& label) {
                           userKey(id, label, label);
                           return mentionOf(id);
                       },
                       [this](const QString& id, const QString& label) {
                           return m_publicChannels.contains(id)
                                      ? mentionOfChannel(id)
                                      : '#' + (label.isEmpty() ? "private-channel" : label);
                       }};
    SlackNames m_plainNames{
        [](const QString& id, const QString& label) { return '@' + (label.isEmpty() ? id : label); },
        [](const QString& id, const QString& label) { return '#' + (label.isEmpty() ? id : label); }};
};

/// An export that was unpacked and zipped again lies in a folder.
QString rootOfExport(const FileTree& tree, const QString& location) {
    static const QRegularExpression lists(R"(^([^/]+/)?(?:channels|groups|dms|mpims)\.json$)");
    QSet<QString> roots;
    for (const QString& path : tree.paths()) {
        if (const QRegularExpressionMatch match = lists.match(path); match.hasMatch()) {
            roots << match.captured(1);
        }
    }
    if (!roots.contains(QString()) && roots.size() != 1) {
        throw Failure(
            Error::NotFound,
            Reason::coded(
                "not_a_slack_export",
                "There is no channels.json in %1. Choose the ZIP file that Slack gave you, or its folder.")
                .arg(QDir::toNativeSeparators(location)));
    }
    return roots.contains(QString()) ? QString() : *roots.begin();
}

} // namespace

Origin readSlack(const Source& source, Staging& staging, Progress& progress) {
    const QString site = checkedSite(source);
    const std::unique_ptr<FileTree> tree = FileTree::open(source.location);
    SlackReader reader(*tree, rootOfExport(*tree, source.location), site.isEmpty() ? "slack.com" : site,
                       staging);
    reader.read(progress);

    // Slack calls its file “NAME Slack export DATES.zip”. Its ids are unique across workspaces.
    const QString name =
        QFileInfo(QDir(source.location).absolutePath()).completeBaseName().section(" Slack export", 0, 0);
    Origin origin{site.isEmpty() ? name : site,
                  [](Database&) { return QUuid::createUuidV5(QUuid(), QString("slack")); }};
    if (!reader.strayFolders.isEmpty()) {
        origin.notes << ImportReport::tr("No list of channels or conversations names these folders: %1")
                            .arg(abridged(reader.strayFolders));
    }
    return origin;
}

} // namespace belfry::importer
