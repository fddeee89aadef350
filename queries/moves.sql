-- name: InsertMatch :exec
INSERT INTO matches (room_id, number, game, rules, words) VALUES (?, ?, ?, ?, ?);

-- name: GetMatch :one
SELECT game, rules FROM matches WHERE room_id = ? AND number = ?;

-- name: ListDealtWords :many
SELECT words FROM matches WHERE room_id = ? ORDER BY number DESC LIMIT 400;

-- name: InsertMove :exec
INSERT INTO moves (room_id, match_number, seq, events) VALUES (?, ?, ?, ?);

-- name: ListMoves :many
SELECT seq, events FROM moves WHERE room_id = ? AND match_number = ? ORDER BY seq;
