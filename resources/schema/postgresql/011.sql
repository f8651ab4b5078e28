-- When a restore last may have undone removals, and which restore each member has checked the others after.
ALTER TABLE community ADD COLUMN restored bigint;
ALTER TABLE channel_memberships ADD COLUMN confirmed bigint;
ALTER TABLE conversation_memberships ADD COLUMN confirmed bigint;
