#include "backend/import/staging.h"

#include "backend/core/ids.h"
#include "backend/files/metadata.h"
#include "backend/members/text_limits.h"

#include <QDataStream>
#include <QSize>

namespace belfry::importer {

namespace {

constexpr auto stagingSchema = R"(
    PRAGMA synchronous = OFF;
    PRAGMA secure_delete = OFF;
    CREATE TABLE IF NOT EXISTS authors (key TEXT PRIMARY KEY, alias TEXT, is_wanted INTEGER, is_final INTEGER, record BLOB);
    CREATE INDEX IF NOT EXISTS authors_by_alias ON authors (alias) WHERE alias <> '';
    CREATE TABLE IF NOT EXISTS places (key TEXT PRIMARY KEY, kind INTEGER, is_wanted INTEGER, record BLOB);
    CREATE TABLE IF NOT EXISTS texts (key TEXT UNIQUE, depth INTEGER, created INTEGER, tie_break INTEGER, author TEXT, place TEXT, record BLOB);
    CREATE TABLE IF NOT EXISTS stand_ins (key TEXT PRIMARY KEY, record BLOB);
    CREATE TABLE IF NOT EXISTS likes (text TEXT, record BLOB);
    CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY);
    CREATE TABLE IF NOT EXISTS files (hash TEXT PRIMARY KEY, bytes BLOB);
    CREATE TABLE IF NOT EXISTS parts (part TEXT PRIMARY KEY, version TEXT);
    CREATE TABLE IF NOT EXISTS omissions (part TEXT, omission INTEGER, count INTEGER, PRIMARY KEY (part, omission));
    DROP TABLE IF EXISTS first_texts;
    DROP INDEX IF EXISTS texts_in_order;
DROP INDEX IF EXISTS likes_by_text;
)";

/// Writes a record's fields to bytes, or reads them back.
class Packer {
public:
    explicit Packer(QByteArray* to) : m_stream(to, QIODevice::WriteOnly), m_writes(true) {}
    explicit Packer(const QByteArray& from) : m_stream(from) {}

    void operator()(auto&... fields) { (pass(fields), ...); }

private:
    void pass(auto& value) {
        if (m_writes) {
            m_stream << value;
        } else {
            m_stream >> value;
        }
    }

    /// UTF-8 takes half the disk.
    void pass(QString& text) {
        QByteArray bytes = text.toUtf8();
        pass(bytes);
        if (!m_writes) {
            text = QString::fromUtf8(bytes);
        }
    }

    void pass(Reacted& it) { (*this)(it.author, it.emoji); }
    void pass(Attachment& it) { (*this)(it.hash, it.name, it.size, it.alt, it.width, it.height); }

    template <typename T>
    void pass(QList<T>& list) {
        auto size = qint32(list.size());
        pass(size);
        list.resize(size);
        for (T& item : list) {
            pass(item);
        }
    }

    QDataStream m_stream;
    bool m_writes = false;
};

Blob packed(auto record) {
    Blob blob;
    Packer packer(&blob.bytes);
    record.fields(packer);
    return blob;
}

template <typename T>
T unpacked(Row& row) {
    QByteArray bytes;
    row.into(bytes);
    T record;
    Packer packer(bytes);
    record.fields(packer);
    return record;
}

} // namespace

Staging::Staging(const QString& file) : m_db(file) {
    m_db.executeScript(stagingSchema);
    m_db.setPageCache(PageCache::Large);
    m_db.begin(Access::Write);
}

void Staging::insert(Author author, bool replaces) {
    author.name = checkedLine(author.name, limits::name);
    m_db.execute(
        "INSERT INTO authors VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET (alias, is_wanted, is_final, record) = "
        "(excluded.alias, excluded.is_wanted, excluded.is_final, excluded.record) WHERE ? OR NOT is_final",
        {author.key, folded(author.alias), author.isWantedIfSilent, replaces || !author.name.isEmpty(),
         packed(author), replaces});
}

void Staging::add(Author author) {
    insert(std::move(author), true);
}

void Staging::addUnlessKnown(Author author) {
    insert(std::move(author), false);
}

void Staging::add(Place place) {
    place.name = checkedLine(place.name, place.kind == Place::Group ? limits::name : limits::channel);
    place.members.removeDuplicates();
    m_db.execute("REPLACE INTO places VALUES (?, ?, ?, ?)",
                 {place.key, int{place.kind}, place.isWantedIfEmpty, packed(place)});
}

void Staging::add(Text text) {
    text.title = checkedLine(text.title, limits::title);
    text.body = mendedText(text.body);
    if (text.body.trimmed().isEmpty() && text.files.isEmpty()) {
        leaveOut(ImportReport::UnfitTexts);
        return;
    }
    const int depth = !text.thread.isEmpty() ? 1 : (text.answers.isEmpty() ? 0 : 2);
    m_db.execute("REPLACE INTO texts VALUES (?, ?, ?, ?, ?, ?, ?)",
                 {text.key, depth, text.created, text.tieBreak, text.author, text.place, packed(text)});
}

void Staging::add(const Like& like) {
    m_db.execute("INSERT INTO likes VALUES (?, ?)", {like.text, packed(like)});
}

void Staging::addStandIn(Text missing) {
    missing.author = "stand-in";
    missing.body = '*' + ImportReport::tr("The message that began this thread is missing.") + '*';
    addUnlessKnown({.key = missing.author,
                    .name = ImportReport::tr("Unknown"),
                    .handle = "unknown",
                    .isInactive = true});
    m_db.execute("REPLACE INTO stand_ins VALUES (?, ?)", {missing.key, packed(missing)});
}

void Staging::accept(const QString& key) {
    m_db.execute("REPLACE INTO answers VALUES (?)", {key});
}

bool Staging::addFile(Text& text, const QString& name, const QByteArray& bytes) {
    if (bytes.isEmpty() || bytes.size() > files::largestFile || text.files.size() >= files::mostAttached) {
        return false;
    }
    const QByteArray bare = files::withoutMetadata(bytes).value_or(bytes);
    const Attachment file = files::attachmentOf(name, bare);
    m_db.execute("INSERT OR IGNORE INTO files VALUES (?, ?)", {file.hash, Blob{bare}});
    text.files << file;
    return true;
}

void Staging::leaveOut(ImportReport::Omission omission, int count) {
    if (count > 0) {
        m_leftOut[omission] += count;
    }
}

bool Staging::hasPart(const QString& part, const QString& version) {
    return m_db.exists("SELECT 1 FROM parts WHERE part = ? AND version = ?", {part, version});
}

void Staging::finishPart(const QString& part, const QString& version) {
    m_db.execute("REPLACE INTO parts VALUES (?, ?)", {part, version});
    m_db.execute("DELETE FROM omissions WHERE part = ?", {part});
    for (const auto& [omission, count] : m_leftOut.asKeyValueRange()) {
        m_db.execute("INSERT INTO omissions VALUES (?, ?, ?)", {part, int{omission}, count});
    }
    m_leftOut.clear();
    m_db.commit();
    m_db.begin(Access::Write);
}

ImportReport Staging::finish() {
    m_db.executeScript(R"(
        CREATE INDEX texts_in_order ON texts (depth, created, tie_break, place, author);
        CREATE INDEX likes_by_text ON likes (text);
        CREATE TABLE first_texts (author TEXT PRIMARY KEY, created INTEGER);
        INSERT INTO first_texts SELECT author, min(created) FROM texts GROUP BY author;)");
    finishPart({});

    ImportReport report;
    const QString conversations = QString("SELECT key FROM places WHERE kind >= %1").arg(int{Place::Direct});
    m_db.each(
        "SELECT count(*) FILTER (WHERE is_message), count(*) FILTER (WHERE NOT is_message AND depth = 0), "
        "count(*) FILTER (WHERE NOT is_message AND depth > 0) FROM (SELECT depth, place IN (" +
            conversations + ") AS is_message FROM texts)",
        {}, [&](Row& row) { row.into(report.messages, report.posts, report.replies); });
    report.likes = int(m_db.number("SELECT count(*) FROM likes"));
    report.files = int(m_db.number("SELECT count(*) FROM files"));
    report.members = int(m_db.number(
        "SELECT count(*) FROM authors WHERE is_wanted OR key IN (SELECT author FROM first_texts)"));
    report.channels = int(m_db.number(
        "SELECT count(*) FROM places WHERE kind < ? AND (is_wanted OR key IN (SELECT place FROM texts))",
        {int{Place::Direct}}));
    m_db.each("SELECT omission, sum(count) FROM omissions GROUP BY omission", {}, [&](Row& row) {
        int omission = 0;
        row.into(omission);
        row.into(report.leftOut[ImportReport::Omission(omission)]);
    });
    return report;
}

template <typename T>
std::optional<T> Staging::lookUp(const QString& table, const QString& key) {
    return m_db.one<T>("SELECT record FROM " + table + " WHERE key = ?", {key},
                       [](Row& row, T& it) { it = unpacked<T>(row); });
}

std::optional<Author> Staging::author(const QString& key) {
    std::optional<Author> it = lookUp<Author>("authors", key);
    if (it && it->joined == 0) {
        it->joined = m_db.number("SELECT created FROM first_texts WHERE author = ?", {key});
    }
    return it;
}

std::optional<QString> Staging::authorWithAlias(const QString& alias) {
    return m_db.value<QString>("SELECT key FROM authors WHERE alias = ? AND alias <> ''", {folded(alias)});
}

std::optional<Place> Staging::place(const QString& key) {
    return lookUp<Place>("places", key);
}

std::optional<Text> Staging::standInFor(const QString& key) {
    return lookUp<Text>("stand_ins", key);
}

QByteArray Staging::file(const QString& hash) {
    return m_db.value<QByteArray>("SELECT bytes FROM files WHERE hash = ?", {hash}).value_or(QByteArray());
}

qint64 Staging::size() {
    return m_db.number(
        "SELECT (SELECT count(*) FROM authors WHERE is_wanted) + (SELECT count(*) FROM places WHERE is_wanted) + "
        "(SELECT count(*) FROM texts) + (SELECT count(*) FROM likes)");
}

void Staging::replay(const std::function<void(const Record&)>& visit) {
    m_db.each("SELECT record FROM authors WHERE is_wanted ORDER BY rowid", {},
              [&](Row& row) { visit(unpacked<Author>(row)); });
    m_db.each("SELECT record FROM places WHERE is_wanted ORDER BY rowid", {},
              [&](Row& row) { visit(unpacked<Place>(row)); });
    m_db.each("SELECT record, key IN answers FROM texts ORDER BY depth, created, tie_break", {},
              [&](Row& row) {
                  auto text = unpacked<Text>(row);
                  row.into(text.isAccepted);
                  visit(std::move(text));
              });
    m_db.each("SELECT record FROM likes ORDER BY text, rowid", {},
              [&](Row& row) { visit(unpacked<Like>(row)); });
}

} // namespace belfry::importer
