-- Polls. `votes` and `voters` are the tally, since no replica can count the votes of an anonymous poll.
CREATE TABLE polls (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    post INTEGER NOT NULL REFERENCES posts, deleted INTEGER NOT NULL DEFAULT 0,
    options TEXT NOT NULL DEFAULT '', multiple INTEGER NOT NULL DEFAULT 0, anonymous INTEGER NOT NULL DEFAULT 0,
    closes INTEGER, closes_stamp INTEGER NOT NULL DEFAULT 0,
    votes TEXT NOT NULL DEFAULT '', voters INTEGER NOT NULL DEFAULT 0, tally_stamp INTEGER NOT NULL DEFAULT 0,
    UNIQUE (post)
) STRICT;
CREATE INDEX polls_by_seq ON polls (seq);
ALTER TABLE posts ADD COLUMN polls INTEGER NOT NULL DEFAULT 0;

CREATE TABLE poll_votes (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    position INTEGER NOT NULL, created INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0,
    member INTEGER NOT NULL REFERENCES members, target INTEGER NOT NULL REFERENCES posts,
    choices TEXT NOT NULL DEFAULT '',
    UNIQUE (target, member)
) STRICT;
CREATE INDEX poll_votes_by_seq ON poll_votes (seq);

CREATE TABLE anonymous_votes (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    position INTEGER NOT NULL, created INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0,
    member INTEGER NOT NULL REFERENCES members, target INTEGER NOT NULL REFERENCES posts,
    choices TEXT NOT NULL DEFAULT '',
    UNIQUE (target, member)
) STRICT;
CREATE INDEX anonymous_votes_by_seq ON anonymous_votes (seq);

-- Events.
CREATE TABLE events (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    post INTEGER NOT NULL REFERENCES posts, deleted INTEGER NOT NULL DEFAULT 0,
    starts INTEGER NOT NULL, ends INTEGER, place TEXT NOT NULL DEFAULT '', revision INTEGER NOT NULL DEFAULT 0,
    UNIQUE (post)
) STRICT;
CREATE INDEX events_by_seq ON events (seq);
CREATE INDEX events_by_end ON events ((coalesce(ends, starts + 10800000))) WHERE deleted = 0;
ALTER TABLE posts ADD COLUMN events INTEGER NOT NULL DEFAULT 0;

CREATE TABLE rsvps (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    position INTEGER NOT NULL, created INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0,
    member INTEGER NOT NULL REFERENCES members, target INTEGER NOT NULL REFERENCES posts,
    answer TEXT NOT NULL DEFAULT '',
    UNIQUE (target, member)
) STRICT;
CREATE INDEX rsvps_by_seq ON rsvps (seq);

-- The reply that answers a question.
CREATE TABLE accepted_answers (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    position INTEGER NOT NULL, created INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0,
    post INTEGER NOT NULL REFERENCES posts, reply INTEGER NOT NULL REFERENCES replies,
    UNIQUE (post)
) STRICT;
CREATE INDEX accepted_answers_by_seq ON accepted_answers (seq);
CREATE INDEX accepted_answers_by_reply ON accepted_answers (reply);
ALTER TABLE posts ADD COLUMN accepted_answers INTEGER NOT NULL DEFAULT 0;
DROP INDEX topics_unanswered;
CREATE INDEX topics_unanswered ON posts (position)
    WHERE deleted = 0 AND (title <> '' OR was_topic <> 0) AND accepted_answers + polls + events = 0;

-- Reactions to messages. `other` is the second member of a conversation between two.
CREATE TABLE message_reactions (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    position INTEGER NOT NULL, created INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0,
    member INTEGER NOT NULL REFERENCES members, target INTEGER NOT NULL REFERENCES messages,
    other INTEGER REFERENCES members, emoji TEXT NOT NULL,
    UNIQUE (target, member, emoji)
) STRICT;
CREATE INDEX message_reactions_by_seq ON message_reactions (seq);
ALTER TABLE messages ADD COLUMN reactions INTEGER NOT NULL DEFAULT 0;

-- A job for `@everyone`.
ALTER TABLE fan_out_jobs ADD COLUMN everyone INTEGER NOT NULL DEFAULT 0;

-- How far a member has looked through a channel.
CREATE TABLE channel_marks (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    member INTEGER NOT NULL REFERENCES members, channel INTEGER NOT NULL REFERENCES channels, seen INTEGER NOT NULL,
    UNIQUE (channel, member)
) STRICT;
CREATE INDEX channel_marks_by_seq ON channel_marks (seq);
CREATE INDEX posts_by_channel_activity ON posts (channel, active) WHERE deleted = 0 AND channel IS NOT NULL;

-- Posts that wait for their time. `details` holds the other fields of `post.create`, as JSON.
CREATE TABLE scheduled_posts (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    position INTEGER NOT NULL, created INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0,
    uuid TEXT NOT NULL UNIQUE, author INTEGER NOT NULL REFERENCES members,
    due INTEGER NOT NULL, message TEXT NOT NULL DEFAULT '', reason TEXT NOT NULL DEFAULT '',
    title TEXT NOT NULL DEFAULT '', body TEXT NOT NULL DEFAULT '', files TEXT NOT NULL DEFAULT '',
    details TEXT NOT NULL DEFAULT '', text_stamp INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX scheduled_posts_by_seq ON scheduled_posts (seq);
CREATE INDEX scheduled_posts_by_author ON scheduled_posts (author, due) WHERE deleted = 0;
CREATE INDEX scheduled_posts_due ON scheduled_posts (due) WHERE deleted = 0 AND message = '';

DROP TRIGGER files_recounted;
DROP VIEW named_files;
CREATE VIEW named_files (subject, hash) AS
    SELECT f.uuid, value ->> 'hash' FROM posts f, json_each(nullif(f.files, '')) WHERE f.deleted = 0
    UNION ALL SELECT f.uuid, value ->> 'hash' FROM replies f, json_each(nullif(f.files, '')) WHERE f.deleted = 0
    UNION ALL SELECT f.uuid, value ->> 'hash' FROM messages f, json_each(nullif(f.files, '')) WHERE f.deleted = 0
    UNION ALL SELECT f.uuid, value ->> 'hash' FROM scheduled_posts f, json_each(nullif(f.files, '')) WHERE f.deleted = 0
    UNION ALL SELECT uuid, avatar FROM members WHERE avatar <> '' AND deleted = 0;
CREATE TRIGGER files_recounted INSTEAD OF INSERT ON recount_files BEGIN
    DELETE FROM file_uses WHERE subject = NEW.subject;
    INSERT INTO file_uses SELECT * FROM named_files WHERE subject = NEW.subject;
END;
CREATE TRIGGER scheduled_files_added AFTER INSERT ON scheduled_posts WHEN NEW.files <> ''
    BEGIN INSERT INTO recount_files VALUES (NEW.uuid); END;
CREATE TRIGGER scheduled_files_changed AFTER UPDATE OF files, deleted ON scheduled_posts WHEN OLD.files || NEW.files <> ''
    BEGIN INSERT INTO recount_files VALUES (NEW.uuid); END;
CREATE TRIGGER scheduled_files_erased AFTER DELETE ON scheduled_posts WHEN OLD.files <> ''
    BEGIN INSERT INTO recount_files VALUES (OLD.uuid); END;

-- Read marks and views are not shown as waiting.
ALTER TABLE outbox ADD COLUMN is_bookkeeping INTEGER NOT NULL DEFAULT 0;
UPDATE outbox SET is_bookkeeping = 1 WHERE iif(json_valid(command), command ->> 'do', '')
    IN ('inbox.read', 'inbox.unread', 'inbox.delete', 'thread.read', 'timeline.mark', 'views.add');

-- The search index now holds stems and the names of files, so it is made again.
DROP TABLE search_index;
CREATE VIRTUAL TABLE search_index USING fts5 (
    title, body, tags, position UNINDEXED, tokenize = 'ascii', prefix = '2', columnsize = 0
);
DELETE FROM search_purges;
INSERT INTO search_backlog SELECT * FROM searchable;
