-- name: CountRooms :one
SELECT rooms FROM totals;

-- name: InsertRoom :one
INSERT INTO rooms (code, create_key, active_at, settings) VALUES (?, ?, ?, ?)
ON CONFLICT (code) DO NOTHING RETURNING id;

-- name: GetRoom :one
SELECT id, active_at, settings FROM rooms WHERE code = ?;

-- name: GetRoomByCreateKey :one
SELECT code FROM rooms WHERE create_key = ?;

-- name: SetSettings :exec
UPDATE rooms SET settings = ? WHERE id = ?;

-- name: SetActive :exec
UPDATE rooms SET active_at = ? WHERE id = ?;

-- name: DeleteIdleRooms :many
DELETE FROM rooms WHERE id IN (SELECT idle.id FROM rooms AS idle WHERE idle.active_at < ? LIMIT 20) RETURNING code;

-- name: ListRoomsOfSession :many
SELECT rooms.code, rooms.settings, players.name, players.joined
FROM players JOIN rooms ON rooms.id = players.room_id
WHERE players.session = ? AND rooms.active_at >= ?
ORDER BY rooms.active_at DESC, rooms.id DESC LIMIT 10;

-- name: PutWordList :exec
INSERT INTO word_lists (room_id, words, source) VALUES (?, ?, ?)
ON CONFLICT (room_id) DO UPDATE SET words = excluded.words, source = excluded.source;

-- name: GetWordList :one
SELECT words FROM word_lists WHERE room_id = ?;

-- name: GetWordListStart :one
SELECT CAST(substr(words, 1, CAST(sqlc.arg(length) AS INTEGER)) AS TEXT) FROM word_lists WHERE room_id = sqlc.arg(room_id);

-- name: GetWordSource :one
SELECT source FROM word_lists WHERE room_id = ?;
