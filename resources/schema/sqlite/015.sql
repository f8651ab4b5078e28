-- See RecentTables. A migration that changes a fact's seq must empty it.
ALTER TABLE head ADD COLUMN recent_tables TEXT NOT NULL DEFAULT '';
-- See countBySets. It is zero at each commit.
ALTER TABLE head ADD COLUMN counts_by_sets INTEGER NOT NULL DEFAULT 0;

CREATE INDEX reposts_in_order ON reposts (position) WHERE deleted = 0;

-- A post that comes with its activity is not written a second time.
DROP TRIGGER posts_begun;
CREATE TRIGGER posts_begun AFTER INSERT ON posts WHEN NEW.active <> NEW.position BEGIN
    UPDATE posts SET active = position WHERE id = NEW.id;
END;
