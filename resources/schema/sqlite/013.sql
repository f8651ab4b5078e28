-- Channels that anyone may read on the web.
CREATE TABLE publications (
    id INTEGER PRIMARY KEY, seq INTEGER NOT NULL, stamp INTEGER NOT NULL DEFAULT 0,
    channel INTEGER NOT NULL REFERENCES channels, published INTEGER NOT NULL DEFAULT 0,
    UNIQUE (channel)
) STRICT;
CREATE INDEX publications_by_seq ON publications (seq);

ALTER TABLE served ADD COLUMN has_web INTEGER NOT NULL DEFAULT 0;
ALTER TABLE served ADD COLUMN has_mail INTEGER NOT NULL DEFAULT 0;

-- These two hold no facts, and never leave the server. `mailed_up_to` and `digested_up_to` are positions.
CREATE TABLE mail_settings (
    member INTEGER PRIMARY KEY REFERENCES members,
    address TEXT NOT NULL DEFAULT '', unconfirmed TEXT NOT NULL DEFAULT '', code_hash TEXT NOT NULL DEFAULT '',
    asked INTEGER NOT NULL DEFAULT 0, reset_asked INTEGER NOT NULL DEFAULT 0,
    language TEXT NOT NULL DEFAULT 'en', types TEXT NOT NULL, digest TEXT NOT NULL DEFAULT 'never',
    unsubscribe TEXT NOT NULL UNIQUE, mailed_up_to INTEGER NOT NULL DEFAULT 0, digested_up_to INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE TABLE mail_jobs (
    id INTEGER PRIMARY KEY, uuid TEXT NOT NULL UNIQUE, member INTEGER REFERENCES members,
    recipient TEXT NOT NULL, subject TEXT NOT NULL, body TEXT NOT NULL, unsubscribe TEXT NOT NULL,
    created INTEGER NOT NULL, due INTEGER NOT NULL, attempts INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX mail_jobs_by_due ON mail_jobs (due);
