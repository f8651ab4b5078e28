#pragma once

#include "backend/files/attachment.h"

#include <QStringList>

namespace belfry::importer {

// What a reader yields. A key tells one record from all others of its source, in every export of it. Records
// may come in any order, and times are milliseconds since 1970.

struct Author {
    void fields(auto& field) { field(key, name, handle, suffix, joined, source, isInactive); }

    QString key;
    QString name;
    QString handle;    ///< Left out: made from the name.
    QString suffix;    ///< For the handle, if it is taken.
    qint64 joined = 0; ///< Left out: when they first wrote.
    QString source;
    bool isInactive = false; ///< A bot, a guest or a closed account, who should not be invited with the rest.
    QString alias;           ///< What `mentionOf` calls them.
    bool isWantedIfSilent = false;
};

/// A channel or a conversation.
struct Place {
    enum Kind { Public, Private, Direct, Group };

    void fields(auto& field) {
        field(key, kind, name, description, created, members, maker, isArchived, isForNewcomers, admitsAdmin);
    }

    QString key;
    Kind kind = Public;
    QString name;
    QString description;
    qint64 created = 0;
    QStringList members; ///< They follow a public channel.
    QString maker;
    bool isArchived = false;
    bool isForNewcomers = false;
    bool admitsAdmin = false; ///< The source lets its admins read everything.
    bool isWantedIfEmpty = false;
};

struct Reacted {
    QString author;
    QString emoji;
};

/// A post, a reply or a message.
struct Text {
    void fields(auto& field) {
        field(key, author, place, thread, answers, title, body, created, tieBreak, edited, source, licence,
              views, isPinned, isLocked, reactions, files);
    }

    QString key;
    QString author;
    QString place;
    QString thread; ///< The text that began it. A reply that names none is in the thread of what it answers.
    QString answers;
    QString title;
    QString body; ///< Markdown.
    qint64 created = 0;
    qint64 tieBreak = 0; ///< Orders those of one millisecond.
    qint64 edited = 0;
    QString source;
    QString licence;
    qint64 views = 0;
    bool isPinned = false;
    bool isLocked = false;
    bool isAccepted = false; ///< Staging sets this: see its `accept`.
    QList<Reacted> reactions;
    Attachments files; ///< From `Staging::addFile`.
};

struct Like {
    void fields(auto& field) { field(text, author, created, tieBreak); }

    QString text;
    QString author;
    qint64 created = 0;
    qint64 tieBreak = 0;
};

} // namespace belfry::importer
