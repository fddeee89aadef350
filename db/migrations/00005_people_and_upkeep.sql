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

-- A streak is worked out from the tries. Older ones were deleted after a week, so each day of a stored streak gets a try again.
WITH RECURSIVE played (session, date, earlier) AS (
    SELECT session, date, streak - 1 FROM daily_tries
    UNION
    SELECT session, date(date, '-1 day'), earlier - 1 FROM played WHERE earlier > 0
)
INSERT OR IGNORE INTO daily_tries (session, date, language, code, finished, streak)
SELECT session, date, '', '', 1, 0 FROM played
WHERE NOT EXISTS (SELECT 1 FROM daily_tries AS kept WHERE kept.session = played.session AND kept.date = played.date);
ALTER TABLE daily_tries DROP COLUMN streak;

-- A finished daily board is marked as one, so that it is not shown too early. Practice is known by having the words of a first try.
CREATE TABLE boards (words TEXT PRIMARY KEY, date TEXT NOT NULL, language TEXT NOT NULL);
INSERT OR IGNORE INTO boards (words, date, language)
SELECT words, date, language FROM daily_tries JOIN rooms ON rooms.code = daily_tries.code JOIN matches ON room_id = rooms.id AND number = 1;
UPDATE matches SET ending = json_set(ending,
    '$.daily', json((SELECT json_object('date', date, 'language', language) FROM boards WHERE boards.words = matches.words)),
    '$.daily.practice', json(iif(room_id IN (SELECT id FROM rooms WHERE code IN (SELECT code FROM daily_tries)), 'false', 'true')))
WHERE number = 1 AND words IN (SELECT words FROM boards) AND json_valid(ending);
DROP TABLE boards;

-- Each room has a kind. One in which a single person has played with computers is taken for a solo room.
UPDATE rooms SET settings = CASE
    WHEN settings ->> '$.daily.date' IS NOT NULL THEN json_set(json_remove(settings, '$.daily.streak', '$.locked'), '$.kind', 'daily',
        '$.daily.language', settings ->> '$.language', '$.daily.practice', json(iif(settings ->> '$.daily.streak', 'false', 'true')))
    WHEN settings ->> '$.lesson.on' AND settings ->> '$.match' = 1 AND settings ->> '$.playing'
        THEN json_set(json_remove(settings, '$.locked'), '$.kind', 'lesson')
    WHEN settings ->> '$.match' > 0 AND (
        SELECT count(*) FILTER (WHERE session != '') = 1 AND count(*) FILTER (WHERE session = '' AND computer) > 0
        FROM players WHERE room_id = rooms.id
    ) THEN json_set(json_remove(settings, '$.lesson', '$.locked'), '$.kind', 'solo')
    ELSE json_remove(settings, '$.lesson')
END
WHERE json_valid(settings);

-- The whole room's chat, which goes on between matches. A side's chat is among its match's moves.
CREATE TABLE table_talk (
    room_id INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    line    TEXT NOT NULL, -- JSON
    PRIMARY KEY (room_id, number)
) STRICT, WITHOUT ROWID;
