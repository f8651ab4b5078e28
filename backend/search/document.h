#pragma once

#include "backend/store/database.h"

namespace belfry::search {

/// Numbered as in `search_backlog`.
enum class Kind { Post, Reply, Message };

/// A row of the index. The day comes first, so that the index gives its newest matches without looking at
/// the rest, in whatever order this copy got them. The id and the kind follow.
struct Key {
    static constexpr int bits = 48;
    static constexpr qint64 largest = (qint64{1} << bits) - 1;

    static Key of(Kind kind, RowId id, qint64 position);
    Kind kind() const { return Kind(number & 3); }
    RowId id() const { return (number & 0xffff'ffff) >> 2; }

    auto operator<=>(const Key&) const = default;

    qint64 number = 0;
};

/// Filters are words of the index too. They begin with punctuation, as no word of a text does.
namespace tag {
QString of(Kind kind);
QString author(RowId member);
QString channel(RowId channel);
/// On a message, for each of its two members.
QString party(RowId member);
/// On a message of a group.
QString group(RowId conversation);
inline const QString hasFile = "§f";
// For each word that is not its own stem.
QString titleStem(const QString& stem);
QString bodyStem(const QString& stem);
} // namespace tag

/// What the index holds of a post, a reply or a message: folded words, with a space after each.
struct Document {
    /// From the facts. There is none for what is deleted.
    static std::optional<Document> at(Database& db, Key key);

    bool operator==(const Document&) const = default;

    QString title;
    QString body;
    QString tags;
    qint64 position = 0;
};

/// A text as it is stored. Making its document needs no database, so any thread can do that.
struct Source {
    /// There is none for what is deleted.
    static std::optional<Source> at(Database& db, Key key);
    Document document() const;

    Key key;
    qint64 position = 0;
    RowId author = 0;
    std::optional<RowId> channel;
    std::optional<RowId> receiver;
    std::optional<RowId> group;
    QString title;
    QString body;
    QString files;
};

/// A body and the names of its files, as they are indexed, and as snippets are cut from them.
QString searchedText(const QString& markdown, const QString& fileList);

/// Where a kind's rows are stored.
QString tableOf(Kind kind);

} // namespace belfry::search
