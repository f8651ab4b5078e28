#include "backend/import/stack_exchange.h"

#include "backend/answers/answers.h"
#include "backend/channels/channels.h"
#include "backend/core/failure.h"
#include "backend/facts/relation.h"
#include "backend/import/dump_authors.h"
#include "backend/import/html_to_markdown.h"
#include "backend/import/inline_markdown.h"
#include "backend/members/settings.h"
#include "backend/members/text_limits.h"
#include "backend/posts/facts.h"
#include "backend/posts/posts.h"
#include "backend/posts/replies.h"
#include "backend/posts/views.h"

#include <QDir>
#include <QRegularExpression>

namespace belfry::importer {
namespace {

enum PostType { Question = 1, Answer = 2, OrphanedTagWiki = 3, TagWikiExcerpt = 4, TagWiki = 5 };
enum VoteType { Favourite = 5 };

bool isHost(const QString& name) {
    static const QRegularExpression host(QRegularExpression::anchoredPattern(R"([a-z0-9-]+(\.[a-z0-9-]+)+)"));
    return host.match(name).hasMatch();
}

class Importer {
public:
    Importer(Transaction& tx, const QString& site)
        : m_tx(tx), m_address("https://" + site), m_authors(tx, m_address) {
        m_report.site = site;
    }

    ImportReport report() {
        m_report.members = m_authors.added();
        return m_report;
    }

    void addUser(const DumpRow& row) { m_authors.addUser(row); }

    void addQuestion(const DumpRow& row) {
        const qint64 type = row.number("PostTypeId");
        if (type != Question) {
            if (type != Answer) {
                ++m_report.leftOut[type >= OrphanedTagWiki && type <= TagWiki ? ImportReport::TagWikis
                                                                              : ImportReport::OtherPosts];
            }
            return;
        }
        if (row.has("AcceptedAnswerId")) {
            m_acceptedAnswers.insert(row.number("Id"), row.number("AcceptedAnswerId"));
        }
        if (const auto post = newPost(row, "posts", "/q/")) {
            const RowId id = insertPost(m_tx, *post, row.text("Title"), channelFor(row.text("Tags")));
            addViews(m_tx, id, row.has("ViewCount") ? std::max<qint64>(0, row.number("ViewCount")) : 0);
            ++m_report.posts;
        }
    }

    void addAnswer(const DumpRow& row) {
        if (row.number("PostTypeId") != Answer) {
            return;
        }
        if (const auto question = parentOf(row, "ParentId")) {
            if (const auto answer = newPost(row, "replies", "/a/")) {
                insertReply(m_tx, *answer, question->post, {});
                ++m_report.replies;
            }
            if (m_acceptedAnswers.value(row.number("ParentId")) == row.number("Id")) {
                acceptUnlessDecided(question->post, row);
            }
        }
    }

    void addComment(const DumpRow& row) {
        const QString id = m_authors.idFor("comment", QString::number(row.number("Id")));
        const auto parent = parentOf(row, "PostId");
        if (!parent || wasImported("replies", id)) {
            return;
        }
        if (const auto body = fit([&] { return markdownOfComment(row.text("Text")); })) {
            const RowId author = m_authors.memberFor(row, "UserId", "UserDisplayName");
            insertReply(m_tx, writing(row, id, author, *body, "/posts/comments/"), parent->post,
                        parent->reply);
            ++m_report.replies;
        }
    }

    void addVote(const DumpRow& row) {
        if (row.number("VoteTypeId") != Favourite || !row.has("UserId")) {
            ++m_report.leftOut[ImportReport::AnonymousVotes];
        } else if (const auto liked = parentOf(row, "PostId")) {
            const Relation like{liked->reply ? kinds::replyLike : kinds::postLike,
                                m_authors.memberFor(row, "UserId", {}), liked->reply.value_or(liked->post)};
            const bool isNew = !wasEverActive(m_tx.db, like) && activate(m_tx, like, momentOf(row));
            ++(isNew ? m_report.likes : m_report.alreadyHere);
        }
    }

private:
    QString postId(qint64 number) { return m_authors.idFor("post", QString::number(number)); }
    /// Also for an answer that was imported earlier. What members have marked or unmarked since then stands.
    void acceptUnlessDecided(RowId question, const DumpRow& answer) {
        const auto reply = m_tx.db.value<RowId>(
            "SELECT id FROM replies r WHERE uuid = ? AND post = ? AND deleted = 0 AND NOT EXISTS (SELECT 1 FROM accepted_answers WHERE post = r.post)",
            {postId(answer.number("Id")), question});
        if (reply) {
            acceptAnswer(m_tx, {question, reply}, momentOf(answer));
        }
    }

    Moment momentOf(const DumpRow& row) const {
        return m_tx.pastMoment(row.time("CreationDate"), row.number("Id"));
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

    /// Tombstones count, so what was deleted here does not come back.
    bool wasImported(const QString& table, const QString& id) {
        const bool isHere = m_tx.db.exists("SELECT 1 FROM " + table + " WHERE uuid = ?", {id});
        m_report.alreadyHere += isHere ? 1 : 0;
        return isHere;
    }

    std::optional<Writing> parentOf(const DumpRow& row, const QString& attribute) {
        const QString id = postId(row.number(attribute));
        auto parent =
            m_tx.db.one<Writing>("SELECT id, NULL FROM posts WHERE uuid = ? AND deleted = 0 "
                                 "UNION ALL SELECT post, id FROM replies WHERE uuid = ? AND deleted = 0",
                                 {id, id}, [](Row& result, Writing& it) { result.into(it.post, it.reply); });
        if (!parent) {
            ++m_report.leftOut[ImportReport::Orphans];
        }
        return parent;
    }

    /// One body that Belfry cannot hold is reported, and does not keep out all the others.
    std::optional<QString> fit(const std::function<QString()>& convert) {
        const Result<QString> body = attempt([&] { return checkedNotBlank(convert(), limits::body); });
        if (!body) {
            ++m_report.leftOut[ImportReport::UnfitTexts];
            return {};
        }
        return *body;
    }

    /// A question or an answer, unless it is here already or cannot be held.
    std::optional<NewWriting> newPost(const DumpRow& row, const QString& table, const QString& route) {
        // The dumps of 2025 hold two made-up posts, by which their use can be traced.
        const bool isMadeUp = row.number("Id") == 1'000'000'001 || row.number("Id") == 1'000'000'010;
        if (isMadeUp || row.has("DeletionDate")) {
            ++m_report.leftOut[ImportReport::DeletedPosts];
            return {};
        }
        const QString id = postId(row.number("Id"));
        if (wasImported(table, id)) {
            return {};
        }
        const auto body = fit([&] { return htmlToMarkdown(row.text("Body"), QUrl(m_address + '/')); });
        if (!body) {
            return {};
        }
        return writing(row, id, m_authors.memberFor(row, "OwnerUserId", "OwnerDisplayName"), *body, route);
    }

    NewWriting writing(const DumpRow& row, const QString& id, RowId author, const QString& body,
                       const QString& route) const {
        return {.id = id,
                .author = author,
                .body = body,
                .moment = momentOf(row),
                .edited = row.has("LastEditDate")
                              ? std::optional(std::min(row.time("LastEditDate"), m_tx.now))
                              : std::nullopt,
                // Older dumps name no licence row by row; all of them are under some version of this one.
                .provenance = {m_address + route + QString::number(row.number("Id")),
                               row.has("ContentLicense") ? row.text("ContentLicense") : "CC BY-SA"}};
    }

    /// Tags are spelled `<a><b>` or `|a|b|`.
    std::optional<RowId> channelFor(const QString& tags) {
        static const QRegularExpression separators(R"([<>|\s]+)");
        const QString first = tags.split(separators, Qt::SkipEmptyParts).value(0);
        if (first.isEmpty()) {
            return {};
        }
        if (const auto known = channelNamed(m_tx.db, first)) {
            return m_tx.db.value<RowId>("SELECT id FROM channels WHERE id = ? AND deleted = 0", {known});
        }
        ++m_report.channels;
        return insertChannel(m_tx, first);
    }

    Transaction& m_tx;
    QString m_address;
    DumpAuthors m_authors;
    ImportReport m_report;
    QHash<qint64, qint64> m_acceptedAnswers; ///< By the question's number in the dump.
};

struct Pass {
    const char* file;
    void (Importer::*add)(const DumpRow&);
};

// Posts are read twice, because an answer that was moved can stand before its question.
constexpr auto passes = std::to_array<Pass>({{"Users.xml", &Importer::addUser},
                                             {"Posts.xml", &Importer::addQuestion},
                                             {"Posts.xml", &Importer::addAnswer},
                                             {"Comments.xml", &Importer::addComment},
                                             {"Votes.xml", &Importer::addVote}});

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

ImportReport importStackExchange(Transaction& tx, const StackExchangeDump& dump,
                                 const std::function<void(int)>& progress) {
    tx.requireNotReplica(Reason::coded("importing", "Importing"));
    const QDir folder(dump.folder);
    const qint64 total = bytesToRead(folder);
    const QString site = dump.site.isEmpty() ? siteOfFolder(dump.folder) : dump.site.toLower();
    if (!isHost(site)) {
        throw Failure(
            Error::Invalid,
            Reason::coded("site_needed",
                          "Name the site that the dump is from, such as cooking.stackexchange.com."));
    }
    if (!tx.db.exists("SELECT 1 FROM members")) {
        nameCommunity(tx, QString(site).remove(".stackexchange.com").left(limits::name.characters));
    }
    Importer importer(tx, site);
    qint64 done = 0;
    int shown = -1;
    const auto advance = [&](qint64 bytes) {
        done += bytes;
        if (const int percent = int(done * 100 / total); percent != shown) {
            progress(shown = percent);
        }
    };
    for (const Pass& pass : passes) {
        const QString root = QFileInfo(pass.file).baseName().toLower();
        readDumpFile(folder.filePath(pass.file), root, std::bind_front(pass.add, &importer), advance);
    }
    return importer.report();
}

} // namespace belfry::importer
