-- The stars are fewer than those whom one member may follow.
CREATE INDEX ON members (followers);

-- For finding the newest message of each conversation.
CREATE INDEX ON messages (author, position);
CREATE INDEX ON messages (receiver, position);
