-- +goose Up
-- Whether the room's settings hold a title. A room with one is kept for longer.
ALTER TABLE rooms ADD COLUMN named INTEGER NOT NULL DEFAULT 0;
DROP INDEX rooms_by_activity;
CREATE INDEX rooms_by_activity ON rooms (named, active_at);

-- When a member of a named room was last there: Unix seconds, renewed at most hourly.
ALTER TABLE players ADD COLUMN seen_at INTEGER NOT NULL DEFAULT 0;

-- What the standings need of a finished match, as JSON. It follows from the moves and the ending, so where it is null it is worked
-- out when first needed. It is empty for a match that never finished. The index holds it so that no words or endings are read with it.
ALTER TABLE matches ADD COLUMN result TEXT;
CREATE INDEX matches_with_results ON matches (room_id, number, result);

-- Each time that a browser parted from a seat, in order. The standings know by it who has left, and who has come back.
CREATE TABLE former_holders (
    id      INTEGER PRIMARY KEY,
    room_id INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    joined  INTEGER NOT NULL,
    session TEXT NOT NULL,
    name    TEXT NOT NULL,
    animal  TEXT NOT NULL
) STRICT;
CREATE INDEX former_holders_by_room ON former_holders (room_id);

-- Until now, only the endings knew of them. A group's other columns come from the row with its max().
INSERT INTO former_holders (room_id, joined, session, name, animal)
SELECT room_id, joined, session, name, animal FROM (
    SELECT room_id, max(number) AS latest, CAST(substr(part.value ->> 'seat', 2) AS INTEGER) AS joined,
        part.value ->> 'session' AS session, part.value ->> 'name' AS name, part.value ->> 'character' AS animal
    FROM matches, json_each(iif(json_valid(ending), ending, '{}'), '$.cast') AS part
    WHERE part.type = 'object'
    GROUP BY room_id, joined, session
) AS played
WHERE session != '' AND joined > 0 AND name IS NOT NULL AND animal IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM players WHERE players.room_id = played.room_id AND players.joined = played.joined AND players.session = played.session
)
ORDER BY room_id, latest;
