#include "backend/search/document.h"

#include "backend/files/attachment.h"
#include "backend/text/markdown.h"
#include "backend/text/words.h"

#include <array>

namespace belfry::search {
namespace {

constexpr qint64 microsecondsInDay = qint64{86'400} * 1'000'000;

/// Adds the tags of their stems to `tags`.
QString spacedWords(const QString& text, QString& tags, QString (*stemTag)(const QString&)) {
    QString words;
    words.reserve(text.size() + 1);
    QSet<QString> stems;
    for (const text::Word& word : text::wordsOf(text)) {
        words.append(word.folded).append(' ');
        if (const QString stem = text::stemOf(word.folded); stem != word.folded && !stems.contains(stem)) {
            stems << stem;
            tags.append(' ').append(stemTag(stem));
        }
    }
    return words;
}

} // namespace

Key Key::of(Kind kind, RowId id, qint64 position) {
    const qint64 day = std::clamp<qint64>(position / microsecondsInDay, 0, 0xffff);
    return {day << 32 | id << 2 | qint64(kind)};
}

QString tag::of(Kind kind) {
    return "§" + tableOf(kind);
}

QString tag::author(RowId member) {
    return "§a" + QString::number(member);
}

QString tag::channel(RowId channel) {
    return "§c" + QString::number(channel);
}

QString tag::party(RowId member) {
    return "§p" + QString::number(member);
}

QString tag::group(RowId conversation) {
    return "§g" + QString::number(conversation);
}

QString tag::titleStem(const QString& stem) {
    return "†" + stem;
}

QString tag::bodyStem(const QString& stem) {
    return "‡" + stem;
}

std::optional<Document> Document::at(Database& db, Key key) {
    const std::optional<Source> source = Source::at(db, key);
    return source ? std::optional(source->document()) : std::nullopt;
}

std::optional<Source> Source::at(Database& db, Key key) {
    static const std::array<QString, 3> sources{
        "SELECT position, author, channel, NULL, NULL, title, body, files FROM posts WHERE id = ? AND deleted + emptied = 0",
        "SELECT r.position, r.author, p.channel, NULL, NULL, '', r.body, r.files FROM replies r "
        "JOIN posts p ON p.id = r.post WHERE r.id = ? AND r.deleted = 0",
        "SELECT position, author, NULL, receiver, conversation, '', body, files FROM messages WHERE id = ? AND deleted = 0"};
    auto found = db.one<Source>(sources.at(size_t(key.kind())), {key.id()}, [&](Row& row, Source& it) {
        it.key = key;
        row.into(it.position, it.author, it.channel, it.receiver, it.group, it.title, it.body, it.files);
    });
    // The id may have gone to a row of another day.
    return found && Key::of(key.kind(), key.id(), found->position) == key ? std::move(found) : std::nullopt;
}

Document Source::document() const {
    Document it{.tags = tag::of(key.kind()) + ' ' + tag::author(author) +
                        (files.isEmpty() ? QString() : ' ' + tag::hasFile),
                .position = position};
    it.title = spacedWords(title.normalized(QString::NormalizationForm_C), it.tags, tag::titleStem);
    it.body = spacedWords(searchedText(body, files), it.tags, tag::bodyStem);
    if (channel) {
        it.tags += ' ' + tag::channel(*channel);
    } else if (receiver) {
        it.tags += ' ' + tag::party(author) + ' ' + tag::party(*receiver);
    } else if (group) {
        it.tags += ' ' + tag::group(*group);
    }
    return it;
}

QString searchedText(const QString& markdown, const QString& fileList) {
    QStringList parts{text::plainText(markdown)};
    std::ranges::transform(files::fromText(fileList), std::back_inserter(parts), &Attachment::name);
    parts.removeAll(QString());
    return parts.join(" · ").normalized(QString::NormalizationForm_C);
}

QString tableOf(Kind kind) {
    return std::array{"posts", "replies", "messages"}.at(size_t(kind));
}

} // namespace belfry::search
