-- +goose Up
-- Whether the room's settings hold a title. A room with one is kept for longer.
ALTER TABLE rooms ADD COLUMN named INTEGER NOT NULL DEFAULT 0;
DROP INDEX rooms_by_activity;
CREATE INDEX rooms_by_activity ON rooms (named, active_at);
