-- +goose Up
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
