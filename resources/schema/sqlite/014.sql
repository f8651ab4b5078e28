-- A feed's address may hold a secret, so it is a fact of its own.
CREATE TABLE feeds (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    uuid TEXT NOT NULL UNIQUE, position INTEGER NOT NULL, created INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0,
    channel INTEGER NOT NULL REFERENCES channels,
    title TEXT NOT NULL DEFAULT '', message TEXT NOT NULL DEFAULT '', reason TEXT NOT NULL DEFAULT '',
    text_stamp INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX feeds_by_seq ON feeds (seq);
CREATE INDEX feeds_by_channel ON feeds (channel);

CREATE TABLE feed_addresses (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    feed INTEGER NOT NULL REFERENCES feeds, member INTEGER NOT NULL REFERENCES members,
    deleted INTEGER NOT NULL DEFAULT 0, url TEXT NOT NULL DEFAULT '',
    UNIQUE (feed)
) STRICT;
CREATE INDEX feed_addresses_by_seq ON feed_addresses (seq);

-- No facts: only the deciding copy fetches. The times are milliseconds.
CREATE TABLE feed_fetches (
    feed INTEGER PRIMARY KEY REFERENCES feeds,
    due INTEGER NOT NULL DEFAULT 0, leased_until INTEGER NOT NULL DEFAULT 0, held_until INTEGER NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0, has_succeeded INTEGER NOT NULL DEFAULT 0,
    location TEXT NOT NULL DEFAULT '', etag TEXT NOT NULL DEFAULT '', last_modified TEXT NOT NULL DEFAULT ''
) STRICT;

ALTER TABLE served ADD COLUMN has_private_feeds INTEGER NOT NULL DEFAULT 0;
