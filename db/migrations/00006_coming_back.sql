-- +goose Up
-- == Animals ==

-- The picture that a player has picked. Empty leaves it to the room.
ALTER TABLE players ADD COLUMN animal TEXT NOT NULL DEFAULT '';

-- == People, their devices and notifications ==

-- The name and animal that a person has chosen for the rooms that they join next.
CREATE TABLE profiles (
    person TEXT PRIMARY KEY,
    name   TEXT NOT NULL,
    animal TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Who a browser is. One with no row is the person that its cookie's hash names. One that was signed out has a random person.
CREATE TABLE devices (
    id      TEXT PRIMARY KEY, -- hash of its cookie
    person  TEXT NOT NULL,
    kind    TEXT NOT NULL,    -- such as "Safari, iPhone"
    seen_at INTEGER NOT NULL, -- Unix seconds, renewed at most daily; 0 once it has expired
    -- The person that its id names has gone on without it. Deleting the row would make it that person again.
    outlived INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_person ON devices (person);
CREATE INDEX devices_by_visit ON devices (seen_at);

-- The code with which a device offers to link another. It is worked out from that device's cookie and the nonce.
CREATE TABLE link_codes (
    device     TEXT PRIMARY KEY REFERENCES devices (id) ON DELETE CASCADE,
    nonce      TEXT NOT NULL,
    hash       TEXT NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL,        -- Unix seconds
    used_by    TEXT NOT NULL DEFAULT '' -- a device, so that its repeated post is known
) STRICT, WITHOUT ROWID;

-- The rooms that know of a person, including those that they have left. It is an index, and holds no fact of its own.
CREATE TABLE visits (
    person  TEXT NOT NULL,
    room_id INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    PRIMARY KEY (person, room_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX visits_by_room ON visits (room_id);
-- +goose StatementBegin
CREATE TRIGGER player_added AFTER INSERT ON players
WHEN new.session != '' AND NOT EXISTS (SELECT 1 FROM visits WHERE person = new.session AND room_id = new.room_id)
BEGIN INSERT INTO visits (person, room_id) VALUES (new.session, new.room_id); END;
-- +goose StatementEnd
INSERT OR IGNORE INTO visits (person, room_id) SELECT session, room_id FROM players WHERE session != '';
INSERT OR IGNORE INTO visits (person, room_id)
SELECT node.atom, rooms.id FROM rooms, json_tree(iif(json_valid(settings), settings, '{}')) AS node
WHERE node."key" = 'session' AND node.type = 'text' AND node.atom != '';
INSERT OR IGNORE INTO visits (person, room_id)
SELECT node.atom, matches.room_id FROM matches, json_tree(iif(json_valid(ending), ending, '{}')) AS node
WHERE (node."key" = 'session' OR node.path = '$.earlier') AND node.type = 'text' AND node.atom != '';

-- The key with which the server signs its push messages. It is empty until the first browser is offered them.
ALTER TABLE totals ADD COLUMN push_key TEXT NOT NULL DEFAULT '';

-- Where a device's push service takes messages for it.
CREATE TABLE subscriptions (
    device     TEXT PRIMARY KEY REFERENCES devices (id) ON DELETE CASCADE,
    endpoint   TEXT NOT NULL UNIQUE,
    p256dh     TEXT NOT NULL,
    auth       TEXT NOT NULL,
    language   TEXT NOT NULL,
    site       TEXT NOT NULL,             -- this server's address, which a push service is given as its contact
    not_before INTEGER NOT NULL DEFAULT 0 -- Unix seconds, until which the service has asked for no more
) STRICT, WITHOUT ROWID;

-- The latest turn of which a seat's player was notified.
CREATE TABLE notified (
    room_id INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    seat    TEXT NOT NULL,
    turn    TEXT NOT NULL,
    PRIMARY KEY (room_id, seat)
) STRICT, WITHOUT ROWID;

-- When a room's members were last called to a game, and how many.
CREATE TABLE calls (
    room_id   INTEGER PRIMARY KEY REFERENCES rooms (id) ON DELETE CASCADE,
    called_at INTEGER NOT NULL, -- Unix seconds
    people    INTEGER NOT NULL
) STRICT;

-- == Named rooms and their standings ==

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

-- == The daily board ==

-- Each person's first try at a daily board. It holds its own score, which outlasts its room.
ALTER TABLE daily_tries RENAME TO old_tries;
DROP INDEX daily_tries_by_room;
CREATE TABLE daily_tries (
    session  TEXT NOT NULL,
    date     TEXT NOT NULL,
    language TEXT NOT NULL,            -- empty for a day that is known only from an old streak
    state    TEXT NOT NULL,            -- open, finished, given-up or practised
    zone     TEXT NOT NULL DEFAULT '', -- in which it was begun
    begun_at INTEGER NOT NULL,         -- Unix seconds
    room_id  INTEGER REFERENCES rooms (id) ON DELETE SET NULL,
    score    TEXT NOT NULL DEFAULT '', -- JSON, once it is finished; empty if that is unknown
    PRIMARY KEY (session, date, language)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_tries_by_room ON daily_tries (room_id);

-- A try named its room by a code, which another room may have taken since. The room is the try's if it has that date's
-- board on screen or as its first match. Before the deal, and in format 3 after it, only the player's seat tells.
INSERT INTO daily_tries (session, date, language, state, begun_at, room_id)
SELECT session, date, language, iif(finished, 'finished', 'open'), unixepoch(date), (
    SELECT id FROM rooms LEFT JOIN matches ON matches.room_id = rooms.id AND number = 1
    WHERE rooms.code = old_tries.code AND CASE
        WHEN NOT json_valid(settings) OR NOT json_valid(coalesce(ending, '{}')) THEN 0
        WHEN ending IS NOT NULL THEN ending ->> '$.daily.date' = old_tries.date
        WHEN settings ->> '$.daily.date' IS NOT NULL THEN settings ->> '$.daily.date' = old_tries.date
        WHEN settings ->> '$.match' = 0 AND settings ->> '$.kind' IS NOT 'daily' THEN 0
        WHEN settings ->> '$.match' = 1 AND settings ->> '$.playing' THEN 0
        ELSE EXISTS (SELECT 1 FROM players WHERE players.room_id = rooms.id AND players.session = old_tries.session)
    END
)
FROM old_tries;
DROP TABLE old_tries;

-- Scores are worked out from the events of those rooms' first matches. A turn opens with a clue, or with sudden death.
CREATE TABLE steps (id INTEGER PRIMARY KEY, room_id INTEGER NOT NULL, kind TEXT, data TEXT, turn INTEGER);
CREATE INDEX steps_by_room ON steps (room_id, kind);
INSERT INTO steps (room_id, kind, data)
SELECT moves.room_id, event.value ->> '$.kind', event.value -> '$.data'
FROM moves, json_each(iif(json_valid(moves.events), moves.events, '[]')) AS event
WHERE moves.room_id IN (SELECT room_id FROM daily_tries) AND match_number = 1 AND event.type = 'object'
ORDER BY moves.room_id, moves.seq, event.id;
DELETE FROM steps WHERE kind = 'hunt-passed'
AND id > (SELECT min(opener.id) FROM steps AS opener WHERE opener.room_id = steps.room_id AND opener.kind = 'hunt-passed');
UPDATE steps SET turn = (
    SELECT max(opener.id) FROM steps AS opener
    WHERE opener.room_id = steps.room_id AND opener.kind IN ('clued', 'hunt-passed') AND opener.id <= steps.id
) WHERE kind = 'guessed';
CREATE INDEX steps_by_turn ON steps (turn);

CREATE TABLE turns (id INTEGER PRIMARY KEY, room_id INTEGER NOT NULL, turn TEXT NOT NULL);
CREATE INDEX turns_by_room ON turns (room_id);
INSERT INTO turns (id, room_id, turn)
SELECT id, room_id, json_object(
    'clue', iif(data ->> '$.giver' = 1, data ->> '$.word', ''), -- The person holds the first key.
    'number', iif(data ->> '$.giver' = 1, data ->> '$.number', 0),
    'found', (SELECT count(*) FROM steps AS guess WHERE guess.turn = steps.id AND guess.data ->> '$.role' = 'agent'),
    'miss', (SELECT guess.data ->> '$.role' FROM steps AS guess WHERE guess.turn = steps.id AND guess.data ->> '$.role' != 'agent'),
    'suddenDeath', json(iif(kind = 'hunt-passed', 'true', 'false')))
FROM steps WHERE kind IN ('clued', 'hunt-passed');

UPDATE daily_tries SET score = coalesce((
    SELECT json_object(
        'won', json(iif(data ->> '$.outcome' = 'won', 'true', 'false')), 'agents', 15,
        'tokens', (SELECT deal.data ->> '$.tokens' FROM steps AS deal WHERE deal.room_id = daily_tries.room_id AND deal.kind = 'dealt'),
        'turns', json((SELECT json_group_array(json(turn)) FROM (SELECT turn FROM turns WHERE turns.room_id = daily_tries.room_id ORDER BY id))))
    FROM steps WHERE steps.room_id = daily_tries.room_id AND kind = 'finished' AND data ->> '$.outcome' IN ('won', 'lost')
), '') WHERE state = 'finished';

-- An unfinished try was given up if its game was ended, or its player has left.
UPDATE daily_tries SET state = 'given-up' WHERE state = 'open' AND room_id IS NOT NULL AND (
    EXISTS (SELECT 1 FROM steps WHERE steps.room_id = daily_tries.room_id AND kind = 'finished')
    OR NOT EXISTS (SELECT 1 FROM players WHERE players.room_id = daily_tries.room_id AND players.session != '')
);
DROP TABLE turns;
DROP TABLE steps;
