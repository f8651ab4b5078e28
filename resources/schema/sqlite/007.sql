-- Indexes, for pages that took longer as the community grew.

-- A timeline's events are read off these alone.
DROP INDEX posts_by_author;
CREATE INDEX posts_by_author ON posts (author, position, id, imported) WHERE deleted = 0;
DROP INDEX posts_by_channel;
CREATE INDEX posts_by_channel ON posts (channel, position, id, author, imported) WHERE deleted = 0;
DROP INDEX member_follows_by_member;
CREATE INDEX member_follows_by_member ON member_follows (member, position, target) WHERE deleted = 0;
-- The stars are fewer than those whom one member may follow.
CREATE INDEX members_by_followers ON members (followers);

-- With the names, so that a search for a part of one reads no row that lacks it.
CREATE INDEX members_by_activity ON members ((posts + replies), position, departed, handle, name) WHERE deleted = 0;
CREATE INDEX members_by_name ON members (lower(name));

-- For finding the newest message of each conversation.
CREATE INDEX messages_by_author ON messages (author, position, receiver) WHERE deleted = 0;
CREATE INDEX messages_by_receiver ON messages (receiver, position, author) WHERE deleted = 0;
