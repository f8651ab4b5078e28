#include "backend/feeds/entries.h"

#include "backend/html/inline_markdown.h"
#include "backend/inbox/notify.h"
#include "backend/members/members.h"
#include "backend/members/text_limits.h"
#include "backend/posts/posts.h"
#include <map>

namespace belfry::feeds {

namespace {

constexpr size_t entriesInCommit = 50;

QString titleAndDateOf(const FeedEntry& entry) {
    return entry.title + '\n' + entry.date.toString(Qt::ISODate);
}

QString keyOf(const FeedEntry& entry) {
    if (!entry.id.isEmpty() || !entry.link.isEmpty()) {
        return entry.id.isEmpty() ? entry.link.toString() : entry.id;
    }
    return entry.title.isEmpty() && !entry.date.isValid() ? entry.body : titleAndDateOf(entry);
}

} // namespace

EntryWriter::EntryWriter(FetchJob job, FeedDocument document)
    : m_job(std::move(job)), m_document(std::move(document)) {
    std::vector<FeedEntry>& entries = m_document.entries;
    for (FeedEntry& entry : entries) {
        entry.title = fittedLine(entry.title, limits::title);
        if (entry.title.isEmpty() && entry.body.isEmpty()) {
            entry.body = entry.link.isEmpty() ? "…" : markdownLink({}, entry.link.toString());
        }
        ++m_keyCounts[keyOf(entry)];
    }
    // A feed lists its newest first, which is all that is known of entries with no date.
    std::multimap<qint64, FeedEntry> byDate;
    std::ranges::reverse(entries);
    for (const FeedEntry& entry : entries) {
        byDate.emplace(entry.date.isValid() ? entry.date.toMSecsSinceEpoch()
                                            : std::numeric_limits<qint64>::max(),
                       entry);
    }
    std::ranges::transform(byDate, entries.begin(), [](const auto& dated) { return dated.second; });
}

QString EntryWriter::idFor(const QString& key) const {
    return QUuid::createUuidV5(m_namespace, key).toString(QUuid::WithoutBraces);
}

void EntryWriter::writeSome(Transaction& tx) {
    QString channelId;
    tx.db.each(
        "SELECT c.id, c.uuid FROM feeds f JOIN channels c ON c.id = f.channel WHERE f.id = ? AND f.deleted + c.deleted + c.archived = 0",
        {m_job.feed}, [&](Row& row) { row.into(m_channel, channelId); });
    if (channelId.isEmpty()) { // it was removed while it was being fetched
        m_next = m_document.entries.size();
        return;
    }
    // Not by the feed's id, so that one which is removed and added again repeats nothing.
    m_namespace = QUuid::createUuidV5(QUuid(channelId), m_job.url);
    if (const QString title = fittedLine(m_document.title, limits::name); !title.isEmpty()) {
        tx.update("feeds", "title = ?", "id = ? AND title <> ?", {title, m_job.feed, title});
    }
    std::vector<FeedEntry>& entries = m_document.entries;
    for (const size_t end = std::min(entries.size(), m_next + entriesInCommit); m_next < end; ++m_next) {
        write(tx, entries[m_next]);
    }
}

RowId EntryWriter::author(Transaction& tx) const {
    const QString id = idFor("author");
    if (const auto known = tx.db.value<RowId>("SELECT id FROM members WHERE uuid = ?", {id})) {
        return *known;
    }
    const QString name =
        tx.db.value<QString>("SELECT title FROM feeds WHERE id = ?", {m_job.feed}).value_or("");
    const RowId row =
        insertMember(tx, {.id = id,
                          .handle = freeHandleLike(tx.db, handleFrom(name).isEmpty() ? "feed" : name, "feed"),
                          .name = fittedLine(name, limits::name),
                          .moment = tx.nextMoment(),
                          .isImported = true,
                          .source = m_document.site.toString(QUrl::FullyEncoded)});
    // Nobody is to be invited as it, or write to it.
    tx.update("members", "removed = 1, bio = ?", "id = ?",
              {fittedLine(m_document.description, limits::bio), row});
    return row;
}

/// Some feeds give many entries one id or one link. Those are told apart by their titles and dates.
QString EntryWriter::postIdFor(Database& db, const FeedEntry& entry) const {
    const QString key = keyOf(entry);
    const QString plain = idFor("entry/" + key);
    QString exact = idFor("exact/" + key + '\n' + titleAndDateOf(entry) +
                          (entry.title.isEmpty() ? entry.body : QString()));
    if (db.exists("SELECT 1 FROM posts WHERE uuid = ?", {exact})) {
        return exact;
    }
    const bool isPlain =
        m_keyCounts.value(key) == 1 ||
        db.exists(
            "SELECT 1 FROM posts WHERE uuid = ? AND title = ? AND (body = ? OR created = ?)",
            {plain, entry.title, entry.body, entry.date.isValid() ? entry.date.toMSecsSinceEpoch() : -1});
    return isPlain ? plain : exact;
}

void EntryWriter::write(Transaction& tx, const FeedEntry& entry) {
    const QString id = postIdFor(tx.db, entry);
    const RowId by = author(tx);
    // Of two entries that cannot be told apart, one would undo the other's edit at each fetch.
    if (m_written.contains(id)) {
        return;
    }
    m_written << id;
    if (failureOf([&] { claimId(tx.db, id); })) {

        tx.update("posts", "title = ?, body = ?, edited = ?",
                  "uuid = ? AND author = ? AND deleted + emptied = 0 AND (title <> ? OR body <> ?)",
                  {entry.title, entry.body, tx.now, id, by, entry.title, entry.body});
        return;
    }
    const bool isHistory = !m_job.hasSucceeded;
    const qint64 date = entry.date.isValid() ? entry.date.toMSecsSinceEpoch() : tx.now;
    const Moment past = tx.pastMoment(date, qint64(m_next));
    const QUrl link = entry.link.isEmpty() ? m_document.site : entry.link;
    const RowId post = insertPost(
        tx,
        {.id = id,
         .author = by,
         .body = entry.body,
         .moment = isHistory && entry.date.isValid() ? past : Moment{tx.nextMoment().position, past.created},
         .provenance = {link.toString(QUrl::FullyEncoded)},
         .isImported = isHistory,
         .mayBeBlank = true},
        entry.title, m_channel);
    if (!isHistory) { // with no body, since a stranger's text must mention nobody
        inbox::notifyOfPost(tx, {.post = post, .author = by}, {}, {});
    }
}

} // namespace belfry::feeds
