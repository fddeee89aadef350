-- name: GetProfile :one
SELECT name, animal FROM profiles WHERE person = ?;

-- name: PutProfile :exec
INSERT OR REPLACE INTO profiles (person, name, animal) VALUES (?, ?, ?);

-- name: MoveProfile :exec
UPDATE OR IGNORE profiles SET person = sqlc.arg(other) WHERE person = sqlc.arg(person);

-- name: DeleteProfile :exec
DELETE FROM profiles WHERE person = ?;

-- name: GetDevice :one
SELECT * FROM devices WHERE id = ?;

-- name: ListDevices :many
SELECT * FROM devices WHERE person = ? ORDER BY seen_at DESC, id;

-- name: PutDevice :exec
INSERT INTO devices (id, person, kind, seen_at, outlived) VALUES (?, ?, ?, ?, ?)
ON CONFLICT (id) DO UPDATE
SET person = excluded.person, kind = excluded.kind, seen_at = excluded.seen_at, outlived = max(outlived, excluded.outlived);

-- name: SetDeviceSeen :exec
UPDATE devices SET seen_at = ? WHERE id = ?;

-- name: DeleteDevice :exec
DELETE FROM devices WHERE id = ?;

-- name: ListIdlePeople :many
SELECT DISTINCT idle.person FROM devices AS idle
WHERE idle.seen_at > 0 AND idle.seen_at < sqlc.arg(before)
AND NOT EXISTS (SELECT 1 FROM devices AS other WHERE other.person = idle.person AND other.seen_at >= sqlc.arg(before))
LIMIT 50;

-- name: PutLinkCode :exec
INSERT OR REPLACE INTO link_codes (device, nonce, hash, expires_at) VALUES (?, ?, ?, ?);

-- name: GetLinkCodeOfDevice :one
SELECT * FROM link_codes WHERE device = ? AND expires_at > ?;

-- name: GetLinkCode :one
SELECT link_codes.device, link_codes.used_by, devices.person
FROM link_codes JOIN devices ON devices.id = link_codes.device WHERE link_codes.hash = ? AND link_codes.expires_at > ?;

-- name: UseLinkCode :exec
UPDATE link_codes SET used_by = ? WHERE device = ?;

-- name: DeleteLinkCode :exec
DELETE FROM link_codes WHERE device = ?;

-- name: DeleteOldLinkCodes :exec
DELETE FROM link_codes WHERE expires_at < ?;

-- name: ListVisits :many
SELECT rooms.id, rooms.code FROM visits CROSS JOIN rooms ON rooms.id = visits.room_id WHERE visits.person = ? ORDER BY rooms.id;

-- name: InsertVisit :exec
INSERT OR IGNORE INTO visits (person, room_id) SELECT sqlc.arg(person), id FROM rooms WHERE id = sqlc.arg(room_id);

-- name: DeleteVisit :exec
DELETE FROM visits WHERE person = ? AND room_id = ?;

-- name: ListEndingsOfPerson :many
SELECT CAST(matches.ending AS TEXT)
FROM visits CROSS JOIN rooms ON rooms.id = visits.room_id CROSS JOIN matches ON matches.room_id = visits.room_id
WHERE visits.person = sqlc.arg(person) AND instr(matches.ending, visits.person) > 0
AND CASE WHEN json_valid(rooms.settings) THEN json_extract(rooms.settings, '$.kind') IS NOT 'lesson' END;

-- name: ReplaceInEndings :exec
-- A match in whose cast the other person is already gets the spare id, so that nobody is in one match twice.
UPDATE matches SET ending = replace(ending, '"' || CAST(sqlc.arg(person) AS TEXT) || '"', '"' || CASE
    WHEN instr(ending, '"session":"' || CAST(sqlc.arg(other) AS TEXT) || '"') > 0 THEN CAST(sqlc.arg(spare) AS TEXT)
    ELSE CAST(sqlc.arg(other) AS TEXT)
END || '"')
WHERE room_id = sqlc.arg(room_id) AND instr(ending, CAST(sqlc.arg(person) AS TEXT)) > 0;

-- name: CountTriesOfPerson :one
SELECT count(*) FROM daily_tries WHERE session = ?;

-- name: CountSharedTries :one
SELECT count(*) FROM daily_tries AS mine
JOIN daily_tries AS theirs ON theirs.date = mine.date AND theirs.language = mine.language
WHERE mine.session = sqlc.arg(person) AND theirs.session = sqlc.arg(other);

-- name: DeleteLaterTries :exec
-- Where both have tried a board, the other's try goes if it was begun later. Otherwise MoveTries leaves the person's behind.
DELETE FROM daily_tries WHERE daily_tries.session = sqlc.arg(other) AND EXISTS (
    SELECT 1 FROM daily_tries AS mine WHERE mine.session = sqlc.arg(person)
    AND mine.date = daily_tries.date AND mine.language = daily_tries.language AND mine.begun_at < daily_tries.begun_at
);

-- name: MoveTries :exec
UPDATE OR IGNORE daily_tries SET session = sqlc.arg(other) WHERE session = sqlc.arg(person);

-- name: DeleteTriesOfPerson :exec
DELETE FROM daily_tries WHERE session = ?;

-- name: DeleteRoom :exec
DELETE FROM rooms WHERE id = ?;

-- name: GetLatestRoomOfPerson :one
-- In a game with computers a person has a stock name, so rooms with friends come first.
SELECT rooms.code FROM players CROSS JOIN rooms ON rooms.id = players.room_id WHERE players.session = ?
ORDER BY CASE WHEN json_valid(rooms.settings) THEN json_extract(rooms.settings, '$.kind') END IS NOT NULL, rooms.active_at DESC, rooms.id DESC
LIMIT 1;

-- name: GetAnimalOfPerson :one
-- The one chosen on their own page comes first, and then the one picked in their latest room.
SELECT CAST(coalesce(
    (SELECT nullif(profiles.animal, '') FROM profiles WHERE person = sqlc.arg(person)),
    (SELECT players.animal FROM players JOIN rooms ON rooms.id = players.room_id
        WHERE session = sqlc.arg(person) AND players.animal != '' ORDER BY rooms.active_at DESC, rooms.id DESC LIMIT 1),
    '') AS TEXT);
