-- name: CountRooms :one
SELECT rooms FROM totals;

-- name: InsertRoom :one
INSERT INTO rooms (code, create_key, active_at, settings) VALUES (?, ?, ?, ?)
ON CONFLICT (code) DO NOTHING RETURNING id;

-- name: GetRoom :one
SELECT id, active_at, settings, named FROM rooms WHERE code = ?;

-- name: GetRoomByCreateKey :one
SELECT code FROM rooms WHERE create_key = ?;

-- name: ReleaseCreateKey :exec
UPDATE rooms SET create_key = code WHERE code = ?;

-- name: SetSettings :exec
UPDATE rooms SET settings = ? WHERE id = ?;

-- name: SetActive :exec
UPDATE rooms SET active_at = ? WHERE id = ?;

-- name: SetNamed :exec
UPDATE rooms SET named = ? WHERE id = ?;

-- name: DeleteIdleRooms :many
DELETE FROM rooms WHERE id IN (SELECT idle.id FROM rooms AS idle WHERE idle.named = ? AND idle.active_at < ? LIMIT 20) RETURNING code;

-- name: ListRoomsOfSession :many
-- Rooms with friends come first, so that games played alone never crowd them out.
SELECT rooms.code, rooms.settings, players.name, players.joined
FROM players CROSS JOIN rooms ON rooms.id = players.room_id
WHERE players.session = ? AND rooms.named = 0 AND rooms.active_at >= ?
AND CASE WHEN json_valid(rooms.settings) THEN json_extract(rooms.settings, '$.kind') IS NOT 'lesson' END
ORDER BY json_extract(rooms.settings, '$.kind') IS NOT NULL, rooms.active_at DESC, rooms.id DESC LIMIT 10;

-- name: ListNamedRoomsOfSession :many
SELECT rooms.code, rooms.settings, players.name, players.joined
FROM players CROSS JOIN rooms ON rooms.id = players.room_id
WHERE players.session = ? AND rooms.named = 1 AND rooms.active_at >= ?
ORDER BY rooms.active_at DESC, rooms.id DESC;

-- name: PutWordList :exec
INSERT INTO word_lists (room_id, words, source) VALUES (?, ?, ?)
ON CONFLICT (room_id) DO UPDATE SET words = excluded.words, source = excluded.source;

-- name: GetWordList :one
SELECT words FROM word_lists WHERE room_id = ?;

-- name: GetWordListStart :one
SELECT CAST(substr(words, 1, CAST(sqlc.arg(length) AS INTEGER)) AS TEXT) FROM word_lists WHERE room_id = sqlc.arg(room_id);

-- name: GetWordSource :one
SELECT source FROM word_lists WHERE room_id = ?;
