-- +goose Up
-- The date at each of the latest sweeps, from which the server tells whether its clock has jumped.
CREATE TABLE sweeps (
    id       INTEGER PRIMARY KEY,
    swept_at INTEGER NOT NULL -- Unix seconds
) STRICT;
-- The last date that an older database knows is the last visit to a room.
INSERT INTO sweeps (swept_at) SELECT active_at FROM rooms ORDER BY active_at DESC LIMIT 1;

-- Filled and emptied again in one transaction, to find out whether the disk takes writes.
ALTER TABLE totals ADD COLUMN filler BLOB;
