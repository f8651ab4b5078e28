#include "backend/core/pipeline.h"
#include "backend/html/html_to_markdown.h"
#include "backend/html/inline_markdown.h"
#include "backend/import/dump_file.h"
#include "backend/import/source.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace belfry::importer {

namespace {

enum PostType { Question = 1, Answer = 2, OrphanedTagWiki = 3, TagWikiExcerpt = 4, TagWiki = 5 };
enum VoteType { Favourite = 5 };

constexpr qsizetype mostUsersRemembered = 500'000;

/// A site and its meta share their first account. Whichever was imported first has the plain namespace.
QUuid siteNamespace(const QString& firstAccount, const QString& siteAddress, Database& db) {
    const auto isMeta = [](const QString& address) {
        return QUrl(address).host().split('.').contains("meta");
    };
    const QUuid plain = QUuid::createUuidV5(QUuid(), firstAccount);
    bool isTheOthers = false;
    db.eachWhile("SELECT uuid, source FROM members WHERE source LIKE '%/users/%'", {}, [&](Row& row) {
        QString id;
        QString source;
        row.into(id, source);
        const bool isInPlain = QUuid::createUuidV5(plain, "user/" + source.section('/', -1)) == QUuid(id);
        isTheOthers = isInPlain && isMeta(source) != isMeta(siteAddress);
        return !isInPlain;
    });
    return isTheOthers ? QUuid::createUuidV5(plain, QString("sister site")) : plain;
}

constexpr size_t mostPostsInPart = 200;
constexpr qsizetype mostCharactersInPart = 1'000'000;

std::vector<Text> inMarkdown(std::vector<Text> posts, const QUrl& base) {
    for (Text& post : posts) {
        // One body that Belfry cannot hold is reported as empty, and does not keep out all the others.
        failureOf([&] { post.body = htmlToMarkdown(std::exchange(post.body, {}), base); });
    }
    return posts;
}

class DumpReader {
public:
    DumpReader(Staging& staging, const QString& site)
        : m_staging(staging), m_site(site), m_address("https://" + site) {}

    Origin origin() const { return {m_site, std::bind_front(siteNamespace, m_firstAccount, m_address)}; }

    void addUser(const DumpRow& user) {
        const qint64 id = user.number("Id");
        const qint64 joined = user.time("CreationDate");
        m_staging.add(account(id, user.text("DisplayName"), joined));
        if (m_staged.size() < mostUsersRemembered) {
            m_staged << id;
        }
        // A dump does not name its site, and a folder can be renamed. The moment of its first account tells
        // sites apart.
        if (!m_firstUser || id < *m_firstUser) {
            m_firstUser = id;
            m_firstAccount = QString("stackexchange/%1/%2").arg(id).arg(joined);
        }
    }

    void addPost(const DumpRow& row) {
        const qint64 type = row.number("PostTypeId");
        if (type != Question && type != Answer) {
            m_staging.leaveOut(type >= OrphanedTagWiki && type <= TagWiki ? ImportReport::TagWikis
                                                                          : ImportReport::OtherPosts);
            return;
        }
        // The dumps of 2025 hold two made-up posts, by which their use can be traced.
        if (row.number("Id") == 1'000'000'001 || row.number("Id") == 1'000'000'010 ||
            row.has("DeletionDate")) {
            m_staging.leaveOut(ImportReport::DeletedPosts);
            return;
        }
        Text text = textOf(row, "post", type == Question ? "/q/" : "/a/");
        text.author = authorOf(row, "OwnerUserId", "OwnerDisplayName");
        text.body = row.text("Body");
        if (type == Answer) {
            text.thread = postKey(row, "ParentId");
        } else {
            text.title = row.text("Title");
            text.place = channelFor(row.text("Tags"));
            text.views = row.has("ViewCount") ? row.number("ViewCount") : 0;
        }
        m_charactersInHtml += text.body.size();
        m_inHtml.push_back(std::move(text));
        if (m_inHtml.size() >= mostPostsInPart || m_charactersInHtml >= mostCharactersInPart) {
            m_conversion.add(takePosts());
        }
        if (row.has("AcceptedAnswerId")) {
            m_staging.accept(postKey(row, "AcceptedAnswerId"));
        }
    }

    void addComment(const DumpRow& row) {
        Text text = textOf(row, "comment", "/posts/comments/");
        text.author = authorOf(row, "UserId", "UserDisplayName");
        text.answers = postKey(row, "PostId");
        text.body = markdownOfComment(row.text("Text"));
        m_staging.add(text);
    }

    void addVote(const DumpRow& row) {
        if (row.number("VoteTypeId") == Favourite && row.has("UserId")) {
            m_staging.add(Like{postKey(row, "PostId"), authorOf(row, "UserId", {}), row.time("CreationDate"),
                               row.number("Id")});
        } else {
            m_staging.leaveOut(ImportReport::AnonymousVotes);
        }
    }

    void finishPass() { m_conversion.finish(takePosts()); }

private:
    std::vector<Text> takePosts() {
        m_charactersInHtml = 0;
        return std::exchange(m_inHtml, {});
    }

    static QString postKey(const DumpRow& row, const QString& attribute) {
        return "post/" + QString::number(row.number(attribute));
    }

    Author account(qint64 id, const QString& name, qint64 joined) const {
        return {.key = "user/" + QString::number(id),
                .name = name,
                .suffix = QString::number(qAbs(id)),
                .joined = joined,
                .source = m_address + "/users/" + QString::number(id)};
    }

    /// A row names its author by id, or by name alone if the account is gone.
    QString authorOf(const DumpRow& row, const QString& idAttribute, const QString& nameAttribute) {
        if (row.has(idAttribute) && m_staged.contains(row.number(idAttribute))) {
            return "user/" + QString::number(row.number(idAttribute));
        }
        const QString name = row.text(nameAttribute);
        const Author author =
            row.has(idAttribute)
                ? account(row.number(idAttribute), name, 0)
                : Author{.key = "name/" + name, .name = name, .suffix = "guest", .source = m_address};
        m_staging.addUnlessKnown(author);
        return author.key;
    }

    Text textOf(const DumpRow& row, const QString& kind, const QString& route) const {
        const qint64 id = row.number("Id");
        return {.key = kind + '/' + QString::number(id),
                .created = row.time("CreationDate"),
                .tieBreak = id,
                .edited = row.has("LastEditDate") ? row.time("LastEditDate") : 0,
                .source = m_address + route + QString::number(id),
                // Older dumps name no licence row by row; all of them are under some version of this one.
                .licence = row.has("ContentLicense") ? row.text("ContentLicense") : "CC BY-SA"};
    }

    /// Comments are Markdown already, of a kind that has no blocks and whose links may start at the site's
    /// root.
    QString markdownOfComment(const QString& text) const {
        static const QRegularExpression rootLinks(R"((`+).*?\1(*SKIP)(*FAIL)|\]\((?=/(?!/)))");
        static const QRegularExpression openers(R"(^ *(\[(?=[^\]]*\]:)|~(?=~~)|`(?=``+[^`]*$)))",
                                                QRegularExpression::MultilineOption);
        return escapeBlockMarks(text.trimmed())
            .replace(openers, R"(\\1)")
            .replace(rootLinks, "](" + m_address);
    }

    /// Tags are spelled `<a><b>` or `|a|b|`.
    QString channelFor(const QString& tags) {
        static const QRegularExpression separators(R"([<>|\s]+)");
        const QString first = tags.split(separators, Qt::SkipEmptyParts).value(0);
        if (first.isEmpty()) {
            return {};
        }
        const Place channel{.key = "tag/" + first.toCaseFolded(), .name = first};
        m_staging.add(channel);
        return channel.key;
    }

    Staging& m_staging;
    QString m_site;
    QString m_address;
    std::optional<qint64> m_firstUser;
    QString m_firstAccount;
    QSet<qint64> m_staged; ///< Users who need no second look.
    std::vector<Text> m_inHtml;
    qsizetype m_charactersInHtml = 0;
    Pipeline<std::vector<Text>> m_conversion{
        [this](std::vector<Text> posts) { return inMarkdown(std::move(posts), QUrl(m_address + '/')); },
        [this](const std::vector<Text>& posts) {
            for (const Text& post : posts) {
                m_staging.add(post);
            }
        }};
};

struct Pass {
    const char* file;
    void (DumpReader::*add)(const DumpRow&);
};

constexpr auto passes = std::to_array<Pass>({{"Users.xml", &DumpReader::addUser},
                                             {"Posts.xml", &DumpReader::addPost},
                                             {"Comments.xml", &DumpReader::addComment},
                                             {"Votes.xml", &DumpReader::addVote}});

qint64 bytesToRead(const QDir& folder) {
    qint64 total = 0;
    for (const Pass& pass : passes) {
        const QFileInfo file(folder, pass.file);
        if (!file.isFile()) {
            throw Failure(
                Error::NotFound,
                Reason::coded("not_a_dump",
                              "There is no %1 in %2. Choose the folder of an unpacked Stack Exchange dump.")
                    .arg(pass.file, QDir::toNativeSeparators(folder.path())));
        }
        total += file.size();
    }
    return total;
}

} // namespace

QString siteOfFolder(const QString& folder) {
    static const QRegularExpression wholeHost(R"(\.(com|net)$)");
    const QString name = QFileInfo(QDir(folder).absolutePath()).fileName().toLower();
    const QString host = name.contains(wholeHost) ? name : name + ".stackexchange.com";
    return isHost(host) ? host : QString();
}

Origin readStackExchange(const Source& source, Staging& staging, Progress& progress) {
    const QDir folder(source.location);
    const qint64 total = bytesToRead(folder);
    const QString site = source.site.isEmpty() ? siteOfFolder(source.location) : checkedSite(source);
    if (site.isEmpty()) {
        throw Failure(
            Error::Invalid,
            Reason::coded("site_needed",
                          "Name the site that the dump is from, such as cooking.stackexchange.com."));
    }
    DumpReader reader(staging, site);
    qint64 done = 0;
    for (const Pass& pass : passes) {
        const QString root = QFileInfo(pass.file).baseName().toLower();
        readDumpFile(folder.filePath(pass.file), root, std::bind_front(pass.add, &reader),
                     [&](qint64 bytes) { progress.set(done += bytes, total); });
        reader.finishPass();
    }
    return reader.origin();
}

} // namespace belfry::importer
