-- +goose Up
-- The picture that a player has picked. Empty leaves it to the room.
ALTER TABLE players ADD COLUMN animal TEXT NOT NULL DEFAULT '';
