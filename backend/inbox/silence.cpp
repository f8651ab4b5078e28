#include "backend/inbox/silence.h"
#include "backend/facts/scope.h"

#include "backend/text/markdown.h"
#include "backend/text/words.h"

namespace belfry::inbox {
namespace {

bool bringsMutedWord(Database& db, RowId member, const Notification& event) {
    QString title;
    QString body;
    // A like is about the member's own text, which brings them nothing new.
    db.each(event.reply ? "SELECT '', body FROM replies WHERE id = ? AND author = ?"
                        : "SELECT title, body FROM posts WHERE id = ? AND author = ?",
            {event.reply ? event.reply : event.post, event.actor}, [&](Row& row) { row.into(title, body); });
    return !mutedWordIn(db, member, title, body).isEmpty();
}

} // namespace

QStringList mutedWords(Database& db, RowId member) {
    return db.value<QString>("SELECT words FROM muted_words WHERE member = ?", {member})
        .value_or("")
        .split('\n', Qt::SkipEmptyParts);
}

QString mutedWordIn(Database& db, RowId member, const QString& title, const QString& body) {
    const QStringList words = mutedWords(db, member);
    if (words.isEmpty()) {
        return {};
    }
    const QString said = title + " . " + text::plainText(body);
    const auto word =
        std::ranges::find_if(words, [&](const QString& muted) { return text::holdsPhrase(said, muted); });
    return word == words.end() ? QString() : *word;
}

bool isSilenced(Database& db, RowId member, const Notification& event) {
    static const QString sql =
        "SELECT m.removed = 1 OR m.departed = 1 OR NOT " + holdsChannel("p.scope", "m.id") +
        ", EXISTS (SELECT 1 FROM blocks WHERE target = ? AND member = m.id AND deleted = 0), "
        "EXISTS (SELECT 1 FROM post_mutes WHERE target = p.id AND member = m.id AND deleted = 0), "
        "EXISTS (SELECT 1 FROM muted_words WHERE member = m.id AND words <> '') "
        "FROM members m LEFT JOIN posts p ON p.id = ? WHERE m.id = ?";
    bool isOutside = false;
    bool blocksActor = false;
    bool mutesThread = false;
    bool mutesWords = false;
    db.each(sql, {event.actor, event.post, member},
            [&](Row& row) { row.into(isOutside, blocksActor, mutesThread, mutesWords); });
    if (event.type == InboxType::Report) { // a moderator's duty, whatever they would rather not read
        return isOutside;
    }
    return isOutside || blocksActor ||
           (mutesThread && event.type != InboxType::Mention && event.type != InboxType::Event) ||
           (mutesWords && event.post && bringsMutedWord(db, member, event));
}

} // namespace belfry::inbox
