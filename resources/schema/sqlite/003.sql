-- What a member keeps for themselves. Each of these facts travels to its member alone.

CREATE TABLE bookmarks (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, position INTEGER NOT NULL, created INTEGER NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0,
    member INTEGER NOT NULL REFERENCES members, target INTEGER NOT NULL REFERENCES posts, UNIQUE (target, member)
) STRICT;
CREATE INDEX bookmarks_by_seq ON bookmarks (seq);
CREATE INDEX bookmarks_by_member ON bookmarks (member, position) WHERE deleted = 0;

CREATE TABLE reminders (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, position INTEGER NOT NULL, created INTEGER NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0, due INTEGER NOT NULL DEFAULT 0,
    member INTEGER NOT NULL REFERENCES members, target INTEGER NOT NULL REFERENCES posts, UNIQUE (target, member)
) STRICT;
CREATE INDEX reminders_by_seq ON reminders (seq);
CREATE INDEX reminders_by_member ON reminders (member, due) WHERE deleted = 0;

CREATE TABLE post_mutes (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, position INTEGER NOT NULL, created INTEGER NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0,
    member INTEGER NOT NULL REFERENCES members, target INTEGER NOT NULL REFERENCES posts, UNIQUE (target, member)
) STRICT;
CREATE INDEX post_mutes_by_seq ON post_mutes (seq);

CREATE TABLE channel_watches (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, position INTEGER NOT NULL, created INTEGER NOT NULL,
    deleted INTEGER NOT NULL DEFAULT 0,
    member INTEGER NOT NULL REFERENCES members, target INTEGER NOT NULL REFERENCES channels, UNIQUE (target, member)
) STRICT;
CREATE INDEX channel_watches_by_seq ON channel_watches (seq);

-- One row for each member, with a word or phrase on each line: a word that is unmuted leaves no tombstone.
CREATE TABLE muted_words (
    id INTEGER PRIMARY KEY,
    seq INTEGER NOT NULL,
    member INTEGER NOT NULL UNIQUE REFERENCES members,
    words TEXT NOT NULL
) STRICT;
CREATE INDEX muted_words_by_seq ON muted_words (seq);

-- `seen` is the position up to which the member has read the thread.
CREATE TABLE read_marks (
    id INTEGER PRIMARY KEY,
    seq INTEGER NOT NULL,
    member INTEGER NOT NULL REFERENCES members,
    post INTEGER NOT NULL REFERENCES posts,
    seen INTEGER NOT NULL,
    UNIQUE (post, member)
) STRICT;
CREATE INDEX read_marks_by_seq ON read_marks (seq);
