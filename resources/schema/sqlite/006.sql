-- Running a community.

-- `departed` is what remains of a deleted account: a handle, for the conversations that others keep.
ALTER TABLE members ADD COLUMN suspended INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN departed INTEGER NOT NULL DEFAULT 0;
CREATE INDEX members_on_staff ON members (id) WHERE role <> 'member';

ALTER TABLE channels ADD COLUMN description TEXT NOT NULL DEFAULT '';
ALTER TABLE channels ADD COLUMN archived INTEGER NOT NULL DEFAULT 0;
ALTER TABLE channels ADD COLUMN staff_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE channels ADD COLUMN for_newcomers INTEGER NOT NULL DEFAULT 0;

-- A renamed channel still answers to these, for the sake of links, scripts and commands made offline.
CREATE TABLE former_names (
    id INTEGER PRIMARY KEY,
    seq INTEGER NOT NULL,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    channel INTEGER NOT NULL REFERENCES channels
) STRICT;
CREATE INDEX former_names_by_seq ON former_names (seq);

ALTER TABLE posts ADD COLUMN pinned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE posts ADD COLUMN locked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX posts_pinned ON posts (position) WHERE deleted = 0 AND pinned = 1;

ALTER TABLE invitations ADD COLUMN expires INTEGER;
ALTER TABLE invitations ADD COLUMN resets INTEGER NOT NULL DEFAULT 0;

-- These two are no facts. They stay on the deciding copy, or a former moderator's replica would keep them.
CREATE TABLE reports (
    id INTEGER PRIMARY KEY,
    uuid TEXT NOT NULL UNIQUE,
    created INTEGER NOT NULL,
    reporter INTEGER NOT NULL REFERENCES members,
    post INTEGER NOT NULL REFERENCES posts,
    reply INTEGER REFERENCES replies,
    reason TEXT NOT NULL
) STRICT;
CREATE INDEX reports_by_post ON reports (post);

-- With no `actor`, it was done by whoever has the served folder.
CREATE TABLE audit_log (
    id INTEGER PRIMARY KEY,
    created INTEGER NOT NULL,
    actor INTEGER REFERENCES members,
    deed TEXT NOT NULL,
    subject TEXT NOT NULL,
    detail TEXT NOT NULL
) STRICT;
