#pragma once

#include "backend/feeds/document.h"
#include "backend/feeds/schedule.h"

#include <QHash>
#include <QSet>
#include <QUuid>

namespace belfry::feeds {

/// Makes a feed's entries into posts by a member who stands for it. An entry that has changed edits its post.
class EntryWriter {
public:
    EntryWriter(FetchJob job, FeedDocument document);

    bool isDone() const { return m_next == m_document.entries.size(); }
    /// The oldest that are left, and few enough to keep a transaction short. It is called at least once.
    void writeSome(Transaction& tx);

private:
    QString idFor(const QString& key) const;
    RowId author(Transaction& tx) const;
    QString postIdFor(Database& db, const FeedEntry& entry) const;
    void write(Transaction& tx, const FeedEntry& entry);

    FetchJob m_job;
    FeedDocument m_document;
    QHash<QString, int> m_keyCounts;
    QSet<QString> m_written;
    size_t m_next = 0;
    RowId m_channel = 0;
    QUuid m_namespace;
};

} // namespace belfry::feeds
