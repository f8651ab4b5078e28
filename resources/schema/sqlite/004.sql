-- Search. All of this is derived, and no query needs it but `search`. See backend/search/index.h.

-- The words come folded and split, so the tokenizer has only spaces to look for.
CREATE VIRTUAL TABLE search_index USING fts5 (
    title, body, tags, position UNINDEXED, tokenize = 'ascii', prefix = '1 2', columnsize = 0
);

-- What the index has yet to take in. `kind` is 0 for a post, 1 for a reply and 2 for a message.
CREATE TABLE search_backlog (kind INTEGER NOT NULL, id INTEGER NOT NULL, position INTEGER NOT NULL) STRICT;

CREATE VIEW searchable (kind, id, position) AS
    SELECT 0, id, position FROM posts WHERE deleted = 0
    UNION ALL SELECT 1, id, position FROM replies WHERE deleted = 0
    UNION ALL SELECT 2, id, position FROM messages WHERE deleted = 0;

INSERT INTO search_backlog SELECT * FROM searchable;

CREATE TRIGGER search_post_added AFTER INSERT ON posts WHEN NEW.deleted = 0 BEGIN
    INSERT INTO search_backlog VALUES (0, NEW.id, NEW.position);
END;
CREATE TRIGGER search_post_changed AFTER UPDATE OF id, deleted, position, author, channel, title, body ON posts BEGIN
    INSERT INTO search_backlog VALUES (0, OLD.id, OLD.position), (0, NEW.id, NEW.position);
END;
CREATE TRIGGER search_post_moved AFTER UPDATE OF channel ON posts WHEN OLD.channel IS NOT NEW.channel BEGIN
    INSERT INTO search_backlog SELECT 1, id, position FROM replies WHERE post = NEW.id;
END;
CREATE TRIGGER search_post_erased AFTER DELETE ON posts BEGIN
    INSERT INTO search_backlog VALUES (0, OLD.id, OLD.position);
END;

CREATE TRIGGER search_reply_added AFTER INSERT ON replies WHEN NEW.deleted = 0 BEGIN
    INSERT INTO search_backlog VALUES (1, NEW.id, NEW.position);
END;
CREATE TRIGGER search_reply_changed AFTER UPDATE OF deleted, position, author, post, body ON replies BEGIN
    INSERT INTO search_backlog VALUES (1, OLD.id, OLD.position), (1, NEW.id, NEW.position);
END;
CREATE TRIGGER search_reply_erased AFTER DELETE ON replies BEGIN
    INSERT INTO search_backlog VALUES (1, OLD.id, OLD.position);
END;

CREATE TRIGGER search_message_added AFTER INSERT ON messages WHEN NEW.deleted = 0 BEGIN
    INSERT INTO search_backlog VALUES (2, NEW.id, NEW.position);
END;
CREATE TRIGGER search_message_changed AFTER UPDATE OF deleted, position, author, receiver, body ON messages BEGIN
    INSERT INTO search_backlog VALUES (2, OLD.id, OLD.position), (2, NEW.id, NEW.position);
END;
CREATE TRIGGER search_message_erased AFTER DELETE ON messages BEGIN
    INSERT INTO search_backlog VALUES (2, OLD.id, OLD.position);
END;
