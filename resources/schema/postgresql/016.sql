-- New inbox items are counted once for each statement, since one statement adds those of many members.
CREATE OR REPLACE FUNCTION count_unread() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO unread_counts
    SELECT member, type, count(*) FILTER (WHERE deleted + is_read = 0) FROM new_rows GROUP BY member, type
    ON CONFLICT (member, type) DO UPDATE SET unread = unread_counts.unread + excluded.unread;
    RETURN NULL;
END $$;
DROP TRIGGER counters ON inbox_items;
CREATE TRIGGER counters AFTER INSERT ON inbox_items REFERENCING NEW TABLE new_rows EXECUTE FUNCTION count_unread();
