-- A new inbox item goes into one index of members, not four. Unread items lie together at its start, so those of one
-- commit share a few pages. A query that is about both kinds names them, as `inbox::itemsOf` does.
DROP INDEX inbox_unread;
DROP INDEX inbox_arrived;
DROP INDEX inbox_by_member;
DROP INDEX inbox_by_type;
DROP INDEX inbox_by_subject;
DROP INDEX inbox_by_reply;
CREATE INDEX inbox_by_member ON inbox_items (is_read, member, position, id, type) WHERE deleted = 0;
CREATE INDEX inbox_by_type ON inbox_items (member, type, is_read, position) WHERE deleted = 0 AND is_read = 1;
CREATE INDEX inbox_by_subject ON inbox_items (post, member, is_read, reply, actor);
CREATE INDEX inbox_by_reply ON inbox_items (reply, post, member) WHERE reply IS NOT NULL;
