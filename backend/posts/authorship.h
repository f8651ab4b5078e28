#pragma once

#include "backend/files/attachment.h"
#include "backend/requests/request.h"

// What posts and replies have in common.

namespace belfry {

/// Where imported text was first published, and on what terms. Empty for what was written here.
struct Provenance {
    QString source;
    QString licence;
};

/// A post or a reply as it is stored.
struct NewWriting {
    QString id;
    RowId author = 0;
    QString body;
    Moment moment;
    std::optional<qint64> edited;
    Provenance provenance;
    bool isImported = false; ///< It takes its place by its own date, and is new to nobody.
    Attachments files;
    bool mayBeBlank = false; ///< Even without files.

    /// Throws if the body or the files cannot be stored.
    std::vector<Column> columns(Transaction& tx) const;
};

// The moment, moved past any post, or any reply in the thread, that has its position.
inline Moment vacantForPost(Transaction& tx, const Moment& moment) {
    return tx.vacantAmong(moment, "posts WHERE deleted = 0", {});
}
inline Moment vacantForReply(Transaction& tx, const Moment& moment, RowId post) {
    return tx.vacantAmong(moment, "replies WHERE post = ?", {post});
}

/// A short digest that differs whenever the text or the files do.
QString versionOf(const QString& title, const QString& body, const Attachments& files);
QString versionOf(Database& db, const Writing& writing);

/// The version that an edit began from.
struct BaseVersion {
    std::optional<QString> version; ///< Left out: the edit replaces whatever is there.
    QStringList earlier;            ///< Those that this device's unanswered edits began from.

    void fields(auto& field) {
        field("version", version);
        field.optional("earlier_versions", earlier);
    }
    void prepareForOutbox(Database& db, const QString& present, const QString& subject);
    /// Throws `conflict` if the edit has replaced a text that its author had not seen.
    void requireSeen(const QString& replaced, const QString& written) const;
};

/// Only its author may. Tells those whom the new body is the first to mention.
void editBody(Transaction& tx, const Actor& me, const Writing& writing, const QString& body,
              const std::optional<Attachments>& files, bool mayBeBlank = false);

/// Tells the audit log. Throws `forbidden` for anyone but the staff.
void noteDeletionByStaff(Transaction& tx, const Actor& me, const Writing& writing);

} // namespace belfry
