#pragma once

#include "backend/facts/transaction.h"
#include <QJsonArray>
#include <QJsonObject>
#include <vector>

namespace belfry {

// How a feature declares a kind of fact. All else about the kind follows from this declaration: see
// docs/contributing.md.

struct FactKind;

/// Zero if the column is NULL, or is not among them.
inline qint64 numberIn(const Columns& columns, const char* name) {
    const auto named = std::ranges::find_if(columns, [&](const Column& column) { return column.is(name); });
    return named == columns.end() ? 0 : std::get<Value::Number>(named->value.bound).value_or(0);
}

/// A column that travels. Counters and other derived columns are no fields.
struct FactField {
    /// A Name is stored beside its folded form. A Reference travels as the UUID of the row
    /// that it points to. A List is stored as JSON text.
    enum Type { Id, Number, Flag, Text, Name, Reference, List };
    /// Keys tell one fact of a kind from another.
    enum Role { Key, Fixed, Changing };

    const FactKind& targetKind() const;

    const char* name; ///< Of its column, and on the wire.
    Type type;
    Role role = Fixed;
    const char* target = nullptr; ///< The name of the kind that a Reference points to.
    bool isOptional = false;
    /// The column that says when a Changing field was last set. A field without one only ever grows, so the
    /// larger of two values is the newer.
    const char* stamp = nullptr;
    const char* foldedName =
        nullptr; ///< The column that holds a Name in the form for comparing.
                 /// A valid value, for a Text that not every text fits. The test of all kinds uses it.
    const char* example = nullptr;
    /// Gives a List in its one spelling, or throws `invalid`.
    QJsonArray (*normalized)(const QJsonArray&) = nullptr;
};

/// What triggers keep up to date in the row that a fact refers to.
struct Counter {
    const char* reference;        ///< The field that leads to that row.
    const char* column = nullptr; ///< Counts the live facts that refer to it.
    const char* seqColumn =
        nullptr;                ///< Takes the `seq` of each that comes or goes, so that a cache can tell.
    const char* also = nullptr; ///< A further assignment, in SQL that both engines read.
};

/// The rows of one table that a condition picks.
struct Selection {
    static Selection only(RowId id) { return {"id = ?", {id}}; }
    Selection narrowed(const QString& further) const { return {condition + " AND " + further, values}; }

    QString condition;
    Values values;
};

/// A row that was written past the rules: by sync, an undo, an archive or a restore.
struct FactWrite {
    bool sets(const char* name) const {
        return std::ranges::any_of(columns, [&](const Column& column) { return column.is(name); });
    }

    RowId row = 0;
    bool wasLive = false;
    bool isLive = false;
    const Columns& columns;
};

/// The parts of a Scope, as SQL in which `%1` is the row.
struct ScopeSql {
    const char* channel = nullptr;
    const char* conversation = nullptr;
    const char* position = nullptr;
};

/// Only the first three members are required.
struct FactKind {
    const char* name;
    const char* table;
    std::vector<FactField> fields;

    /// The fields that name the members who receive it. With none, or one that is empty, all in its scope do.
    std::vector<const char*> audience;
    /// Most kinds leave this out, and so lie in the scope of what they refer to.
    ScopeSql scope;
    /// The field that names the member whose it is. It is in their export, and goes with their account.
    const char* owner = nullptr;
    /// A condition, with one `?` for a member, that picks the rows of others which go with that account too.
    const char* goesWithMember = nullptr;
    /// The fields that name what it belongs to. It is deleted with any of them, and arrives with the thread
    /// of the first.
    std::vector<const char*> parents;
    /// It is about its parent's text, and so goes when that is taken away and the parent stays.
    bool goesWithText = false;
    /// The text fields that deletion empties.
    std::vector<const char*> erases;
    std::vector<Counter> counters;

    /// The column by which windows know one. A change to a row marks its own key as changed, and those of its
    /// parents, of the rows that count it, and of the references in `showsIn`.
    const char* windowKey = nullptr;
    std::vector<const char*> showsIn;
    bool showsEverywhere = false;

    /// The schema version that brought it, or its newest variant. A replica that was older has skipped it,
    /// and asks for it.
    int since = 1;
    /// Stamps of secrets that lie in its rows and never travel.
    std::vector<const char*> extraStamps;
    /// When a row counts as live, if it takes more than having no tombstone.
    const char* liveWhen = "deleted = 0";

    bool startsThread = false;     ///< A first join sends each of these with all that belongs to it.
    bool arrivesLast = false;      ///< A first join sends the member's own early, and the rest at the end.
    bool isWriting = false;        ///< Its author chooses its id, which no writing of any kind may have had.
    bool isMadeByServer = false;   ///< No pending command makes one.
    bool hasProvisionalId = false; ///< A pending command makes one under another id than the server will.
    bool isReceipt = false;        ///< It answers a command. It has no seal, and a replica does not store it.

    /// Throws `invalid` for what the fields' types and the schema would let through.
    void (*validate)(Transaction&, const QJsonObject& fact) = nullptr;
    /// False for a variant from a later version, which a replica skips as it does an unknown kind.
    bool (*isUnderstood)(const QJsonObject& fact) = nullptr;
    /// Adds the derived columns that triggers read to those of a new row.
    void (*beforeInsert)(Database&, Columns&) = nullptr;
    /// Keeps in step what triggers do not.
    void (*afterWrite)(Transaction&, const FactWrite&) = nullptr;
    /// The same for all new rows from this id on. With it, a replica inserts many at once.
    void (*afterInsertingFrom)(Transaction&, RowId first) = nullptr;
    void (*beforeDeletingChildren)(Transaction&, const Selection&) = nullptr;
    /// Replaces the usual deletion of what a member owns.
    void (*deleteOwnedBy)(Transaction&, RowId member) = nullptr;

    bool operator==(const FactKind& other) const { return this == &other; }
    /// Null if it has none of that name.
    const FactField* findField(QAnyStringView fieldName) const;
    const FactField& field(const char* fieldName) const { return *findField(fieldName); }
    bool hasTombstones() const { return findField("deleted") != nullptr; }
    /// A kind with no key has exactly one row.
    bool isSingleton() const;
    /// `stamp` comes first: when the row was made, unless a field names it. Seals list them in this order.
    std::vector<const char*> stamps() const;
    /// The SQL for the row that starts its thread, where the fact is `f` and what `x` refers to is `x_row`.
    /// Empty for a kind that is in no thread.
    QString threadSql() const;
    /// Its rows in one thread.
    Selection inThread(RowId post) const;
};

} // namespace belfry
