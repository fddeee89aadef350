-- name: InsertTableTalk :exec
INSERT INTO table_talk (room_id, number, line) VALUES (?, ?, ?);

-- name: ListTableTalk :many
SELECT line FROM table_talk WHERE room_id = ? ORDER BY number;

-- name: DeleteTableTalk :exec
DELETE FROM table_talk WHERE room_id = ? AND number <= ?;
