-- See RecentTables. A migration that changes a fact's seq must empty it.
ALTER TABLE head ADD COLUMN recent_tables text NOT NULL DEFAULT '';
-- See countBySets. It is zero at each commit.
ALTER TABLE head ADD COLUMN counts_by_sets bigint NOT NULL DEFAULT 0;

CREATE INDEX reposts_in_order ON reposts (position) WHERE deleted = 0;

-- The words of a row of the search index. Those of its title come twice, so that they can be asked for alone. A long
-- word is cut, since an index entry has a limit.
CREATE FUNCTION search_words(title text, body text, tags text) RETURNS tsvector
LANGUAGE sql IMMUTABLE PARALLEL SAFE COST 300 AS $$
    SELECT array_to_tsvector(array(
        SELECT left(word, 60) FROM unnest(string_to_array('‹' || replace(title, ' ', ' ‹') || ' ' || title || body || tags, ' ')) AS word
        WHERE word NOT IN ('', '‹')))
$$;
CREATE INDEX search_by_words ON search_index USING gin (search_words(title, body, tags));
