#pragma once

#include "backend/import/import_report.h"
#include "backend/import/records.h"
#include "backend/store/database.h"

namespace belfry::importer {

/// All that a reader has yielded, in a scratch database. It lets a source of any size be checked, counted and
/// put in order before the community is touched.
class Staging {
public:
    /// Goes on with what the file holds.
    explicit Staging(const QString& file);

    // A record replaces an earlier one with its key. These throw for a name or a title that is over its
    // limit.
    void add(Author author);
    void add(Place place);
    void add(Text text);
    void add(const Like& like);
    /// Replaces only a record that has no name.
    void addUnlessKnown(Author author);
    /// Begins the thread of replies to `missing.key`, if that text turns out to be nowhere.
    void addStandIn(Text missing);
    /// Makes this reply its thread’s answer.
    void accept(const QString& key);
    /// Attaches the bytes to the text, unless they are too many or it has too many files.
    bool addFile(Text& text, const QString& name, const QByteArray& bytes);
    void leaveOut(ImportReport::Omission omission, int count = 1);

    /// Whether an earlier run finished this version of a part, such as a topic.
    bool hasPart(const QString& part, const QString& version);
    /// Keeps all that was added since the last call, even if the program is killed.
    void finishPart(const QString& part, const QString& version = {});
    /// Call it once the reader is done. Gives what the source holds.
    ImportReport finish();

    std::optional<Author> author(const QString& key);
    std::optional<QString> authorWithAlias(const QString& alias);
    std::optional<Place> place(const QString& key);
    std::optional<Text> standInFor(const QString& key);
    QByteArray file(const QString& hash);

    /// How many calls `replay` makes.
    qint64 size();
    using Record = std::variant<Place, Text, Like, Author>;
    /// Places and members that are wanted anyway, and all texts and likes. Each text comes after the one that
    /// it belongs to, and otherwise by date.
    void replay(const std::function<void(const Record&)>& visit);

private:
    void insert(Author author, bool replaces);
    template <typename T>
    std::optional<T> lookUp(const QString& table, const QString& key);

    Database m_db;
    QMap<ImportReport::Omission, int> m_leftOut; ///< In the present part.
};

} // namespace belfry::importer
