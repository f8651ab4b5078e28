#pragma once

#include "backend/import/directory.h"
#include "backend/posts/authorship.h"

namespace belfry::importer {

/// A post or a reply that is here.
struct StoredText {
    RowId post = 0;
    std::optional<RowId> reply;
    bool isGone = false;
    bool isEmptied = false;
};

/// Writes staged records into a community, less those that it has. It tells nobody, and what members have
/// deleted or taken back since an earlier import stays so.
class Loader {
public:
    Loader(Staging& staging, const QUuid& idNamespace, ImportReport& report)
        : m_staging(staging), m_directory(staging, idNamespace, report), m_report(report) {}

    void load(Transaction& tx, const Staging::Record& record);
    /// Before each commit.
    void finishSlice(Transaction& tx);

private:
    /// The text whose likes are being read. They come together.
    struct Liked {
        QString key;
        std::optional<StoredText> text;
        QSet<RowId> likers;
    };

    std::optional<StoredText> stored(Database& db, const QString& key) const;
    std::optional<StoredText> threadOf(Transaction& tx, const Text& text);
    void addText(Transaction& tx, const Text& text);
    std::optional<StoredText> addPost(Transaction& tx, const Text& text);
    std::optional<StoredText> addReply(Transaction& tx, const Text& text);
    void addMessage(Transaction& tx, const Text& text, const Directory::Target& conversation);
    void addMessage(Transaction& tx, const Text& text, const QString& key, const Columns& addressee,
                    std::optional<RowId> receiver);
    void addLike(Transaction& tx, const Like& like);
    void insertLikes(Transaction& tx);
    void addReactions(Transaction& tx, const Text& text, const QString& table, RowId target,
                      const std::function<Columns(RowId member)>& more = {});
    /// Nothing if the body is over the limit.
    std::optional<NewWriting> writingOf(Transaction& tx, const Text& text);
    void addFiles(Transaction& tx, RowId author, const Attachments& attachments);

    Staging& m_staging;
    Directory m_directory;
    ImportReport& m_report;
    std::optional<Liked> m_liked;
    std::vector<Columns> m_postLikes;
    std::vector<Columns> m_replyLikes;
};

} // namespace belfry::importer
