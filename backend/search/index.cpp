#include "backend/search/index.h"

#include "backend/core/pipeline.h"
#include "backend/search/document.h"

#include <QSet>

namespace belfry::search {
namespace {

constexpr qint64 purgeDelay = qint64{12} * 60 * 60 * 1000;
constexpr int pagesInSlice = 200;
constexpr size_t documentsInPart = 400;

const QString indexRow = "INTO search_index (rowid, title, body, tags, position) VALUES (?, ?, ?, ?, ?)";
const QString replacing = "INSERT OR REPLACE " + indexRow;
const QString upserting = "INSERT " + indexRow +
                          " ON CONFLICT (rowid) DO UPDATE SET (title, body, tags, position) = "
                          "(excluded.title, excluded.body, excluded.tags, excluded.position)";

/// In rising order, without which FTS5 would write a segment for each.
std::vector<Key> keysIn(Database& db, const QString& table) {
    auto keys = db.all<Key>("SELECT kind, id, position FROM " + table, {}, [](Row& row, Key& key) {
        int kind = 0;
        RowId id = 0;
        qint64 position = 0;
        row.into(kind, id, position);
        key = Key::of(Kind(kind), id, position);
    });
    std::ranges::sort(keys);
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    return keys;
}

std::optional<Document> indexed(Database& db, Key key) {
    return db.one<Document>(
        "SELECT title, body, tags, position FROM search_index WHERE rowid = ?", {key.number},
        [](Row& row, Document& it) { row.into(it.title, it.body, it.tags, it.position); });
}

using Documents = std::vector<std::pair<Key, Document>>;

Documents documentsOf(const std::vector<Source>& sources) {
    Documents documents;
    documents.reserve(sources.size());
    for (const Source& source : sources) {
        documents.emplace_back(source.key, source.document());
    }
    return documents;
}

void store(Database& db, const Documents& documents) {
    for (const auto& [key, document] : documents) {
        db.execute(db.engine() == Engine::Sqlite ? replacing : upserting,
                   {key.number, document.title, document.body, document.tags, document.position});
    }
}

QSet<qint64> numbers(Database& db, const QString& sql, const Values& values = {}) {
    const auto column = db.column<qint64>(sql, values);
    return {column.begin(), column.end()};
}

} // namespace

bool isBehind(Database& db) {
    return db.exists("SELECT 1 FROM search_backlog");
}

void catchUp(Database& db) {
    if (!isBehind(db)) {
        return;
    }
    bool needsPurge = false;
    std::vector<Source> sources;
    Pipeline<std::vector<Source>, Documents> indexing(documentsOf, std::bind_front(store, std::ref(db)));
    std::vector<Key> gone;
    for (const Key key : keysIn(db, "search_backlog")) {
        needsPurge =
            needsPurge || (db.engine() == Engine::Sqlite &&
                           db.exists("SELECT 1 FROM search_index_content WHERE id = ?", {key.number}));
        if (std::optional<Source> source = Source::at(db, key)) {
            sources.push_back(std::move(*source));
        } else {
            gone.push_back(key);
        }
        if (sources.size() == documentsInPart) {
            indexing.add(std::exchange(sources, {}));
        }
    }
    indexing.finish(std::move(sources));
    for (const Key key : gone) {
        db.execute("DELETE FROM search_index WHERE rowid = ?", {key.number});
    }
    db.execute("DELETE FROM search_backlog");
    if (needsPurge) {
        db.execute("INSERT OR IGNORE INTO search_purges SELECT 0, stamp / 1000 + ? FROM head", {purgeDelay});
    }
}

bool isPurgeDue(Database& db, qint64 now) {
    // One that lies further ahead was set by a clock that was wrong.
    return db.engine() == Engine::Sqlite &&
           db.exists("SELECT 1 FROM search_purges WHERE is_begun = 1 OR due NOT BETWEEN ? AND ?",
                     {now, now + 2 * purgeDelay});
}

void purgeSlice(Database& db) {
    const bool isBegun = db.exists("SELECT 1 FROM search_purges WHERE is_begun = 1");
    if (!isBegun) {
        db.execute("UPDATE search_purges SET is_begun = 1");
    }
    const qint64 before = db.number("SELECT total_changes()");
    // A negative number of pages begins a merge of all parts, and a positive one goes on with it.
    db.execute("INSERT INTO search_index (search_index, rank) VALUES ('merge', ?)",
               {isBegun ? pagesInSlice : -pagesInSlice});
    if (db.number("SELECT total_changes()") - before < 2) { // which is how FTS5 says that it has finished
        db.execute("DELETE FROM search_purges WHERE is_begun = 1");
    }
}

qint64 driftedDocuments(Database& db) {
    const QSet<qint64> stored = numbers(db, "SELECT rowid FROM search_index");
    const QString anyKind =
        tag::of(Kind::Post) + " OR " + tag::of(Kind::Reply) + " OR " + tag::of(Kind::Message);
    const QSet<qint64> findable =
        db.engine() == Engine::Sqlite
            ? numbers(db, "SELECT rowid FROM search_index WHERE search_index MATCH ?", {anyKind})
            : stored;
    QSet<qint64> wrong = stored + findable;
    for (const Key key : keysIn(db, "searchable")) {
        if (findable.contains(key.number) && indexed(db, key) == Document::at(db, key)) {
            wrong.remove(key.number);
        } else {
            wrong.insert(key.number);
        }
    }
    for (const Key key : keysIn(db, "search_backlog")) {
        wrong.remove(key.number);
    }
    return wrong.size();
}

void rebuild(Database& db) {
    if (db.engine() == Engine::Sqlite) {
        // Deleting its rows would take as long as adding them, and would trust what may be wrong.
        const auto definition =
            db.value<QString>("SELECT sql FROM sqlite_schema WHERE name = 'search_index'");
        db.executeScript("DROP TABLE search_index; " + definition.value_or(""));
    } else {
        db.execute("DELETE FROM search_index");
    }
    db.execute("INSERT INTO search_backlog SELECT * FROM searchable");
    catchUp(db);
}

void purgeAtOnce(Database& db) {
    catchUp(db);
    if (db.execute("DELETE FROM search_purges") > 0) {
        db.execute("INSERT INTO search_index (search_index) VALUES ('optimize')");
    }
}

} // namespace belfry::search
