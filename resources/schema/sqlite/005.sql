-- Pictures and files. A fact names them by SHA-256: `files` is a JSON list, or empty.
ALTER TABLE posts ADD COLUMN files TEXT NOT NULL DEFAULT '';
ALTER TABLE replies ADD COLUMN files TEXT NOT NULL DEFAULT '';
ALTER TABLE messages ADD COLUMN files TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD COLUMN avatar TEXT NOT NULL DEFAULT '';
CREATE INDEX members_with_avatars ON members (handle, avatar) WHERE avatar <> '';

-- The bytes are no facts, and each copy has its own share of them. `sender` is zero once a file is whole and
-- matches its hash; until then, what one sender has sent is kept apart from any other's.
CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    hash TEXT NOT NULL,
    sender INTEGER NOT NULL,
    size INTEGER NOT NULL,
    received INTEGER NOT NULL,
    touched INTEGER NOT NULL,
    UNIQUE (hash, sender)
) STRICT;
CREATE INDEX files_arriving ON files (sender) WHERE sender <> 0;

CREATE TABLE file_pieces (
    file INTEGER NOT NULL REFERENCES files ON DELETE CASCADE,
    start INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (file, start)
) STRICT;

-- Who has shown that they have a file. No reference to `members`, which a replica may erase and fetch afresh.
CREATE TABLE file_owners (
    file INTEGER NOT NULL REFERENCES files ON DELETE CASCADE,
    member INTEGER NOT NULL,
    PRIMARY KEY (file, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX file_owners_by_member ON file_owners (member);

-- What a draft or a command in the outbox needs kept.
CREATE TABLE file_holds (holder TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (holder, hash)) STRICT, WITHOUT ROWID;
CREATE INDEX file_holds_by_hash ON file_holds (hash);

CREATE TRIGGER outbox_holds AFTER INSERT ON outbox BEGIN
    INSERT OR IGNORE INTO file_holds SELECT NEW.uuid, value ->> 'hash' FROM json_each(NEW.command, '$.files')
    UNION SELECT NEW.uuid, NEW.command ->> 'avatar' WHERE NEW.command ->> 'avatar' <> '';
END;
CREATE TRIGGER outbox_lets_go AFTER DELETE ON outbox BEGIN
    DELETE FROM file_holds WHERE holder = OLD.uuid;
END;

-- What a replica is to fetch, the last asked for first. With a `refusal`, the server would not give it.
CREATE TABLE file_wants (
    id INTEGER PRIMARY KEY,
    hash TEXT NOT NULL UNIQUE,
    asked INTEGER NOT NULL,
    refusal TEXT NOT NULL DEFAULT ''
) STRICT;
ALTER TABLE replica ADD COLUMN cache_limit INTEGER NOT NULL DEFAULT 536870912;

-- Derived: each live fact that names a file, and the two members who may see it, or zeros for everyone.
CREATE TABLE file_uses (
    subject TEXT NOT NULL,
    hash TEXT NOT NULL,
    author INTEGER NOT NULL,
    receiver INTEGER NOT NULL
) STRICT;
CREATE INDEX file_uses_by_subject ON file_uses (subject);
CREATE INDEX file_uses_by_hash ON file_uses (hash);

CREATE VIEW named_files (subject, hash, author, receiver) AS
    SELECT f.uuid, value ->> 'hash', 0, 0 FROM posts f, json_each(nullif(f.files, '')) WHERE f.deleted = 0
    UNION ALL SELECT f.uuid, value ->> 'hash', 0, 0 FROM replies f, json_each(nullif(f.files, '')) WHERE f.deleted = 0
    UNION ALL SELECT f.uuid, value ->> 'hash', f.author, f.receiver FROM messages f, json_each(nullif(f.files, '')) WHERE f.deleted = 0
    UNION ALL SELECT uuid, avatar, 0, 0 FROM members WHERE avatar <> '' AND deleted = 0;

-- SQLite has no procedures. Inserting a fact's UUID here brings its uses up to date.
CREATE VIEW recount_files (subject) AS SELECT NULL;
CREATE TRIGGER files_recounted INSTEAD OF INSERT ON recount_files BEGIN
    DELETE FROM file_uses WHERE subject = NEW.subject;
    INSERT INTO file_uses SELECT * FROM named_files WHERE subject = NEW.subject;
END;

CREATE TRIGGER posts_files_added AFTER INSERT ON posts WHEN NEW.files <> ''
    BEGIN INSERT INTO recount_files VALUES (NEW.uuid); END;
CREATE TRIGGER posts_files_changed AFTER UPDATE OF files, deleted ON posts WHEN OLD.files || NEW.files <> ''
    BEGIN INSERT INTO recount_files VALUES (NEW.uuid); END;
CREATE TRIGGER posts_files_erased AFTER DELETE ON posts WHEN OLD.files <> ''
    BEGIN INSERT INTO recount_files VALUES (OLD.uuid); END;
CREATE TRIGGER replies_files_added AFTER INSERT ON replies WHEN NEW.files <> ''
    BEGIN INSERT INTO recount_files VALUES (NEW.uuid); END;
CREATE TRIGGER replies_files_changed AFTER UPDATE OF files, deleted ON replies WHEN OLD.files || NEW.files <> ''
    BEGIN INSERT INTO recount_files VALUES (NEW.uuid); END;
CREATE TRIGGER replies_files_erased AFTER DELETE ON replies WHEN OLD.files <> ''
    BEGIN INSERT INTO recount_files VALUES (OLD.uuid); END;
CREATE TRIGGER messages_files_added AFTER INSERT ON messages WHEN NEW.files <> ''
    BEGIN INSERT INTO recount_files VALUES (NEW.uuid); END;
CREATE TRIGGER messages_files_changed AFTER UPDATE OF files, deleted ON messages WHEN OLD.files || NEW.files <> ''
    BEGIN INSERT INTO recount_files VALUES (NEW.uuid); END;
CREATE TRIGGER messages_files_erased AFTER DELETE ON messages WHEN OLD.files <> ''
    BEGIN INSERT INTO recount_files VALUES (OLD.uuid); END;
CREATE TRIGGER members_avatar_added AFTER INSERT ON members WHEN NEW.avatar <> ''
    BEGIN INSERT INTO recount_files VALUES (NEW.uuid); END;
CREATE TRIGGER members_avatar_changed AFTER UPDATE OF avatar, deleted ON members WHEN OLD.avatar || NEW.avatar <> ''
    BEGIN INSERT INTO recount_files VALUES (NEW.uuid); END;
CREATE TRIGGER members_avatar_erased AFTER DELETE ON members WHEN OLD.avatar <> ''
    BEGIN INSERT INTO recount_files VALUES (OLD.uuid); END;
