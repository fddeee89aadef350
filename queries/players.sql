-- name: PutPlayer :exec
INSERT OR REPLACE INTO players (room_id, joined, session, name, side, resting, unasked, streamed, last_clued, wins, computer, animal, seen_at)
VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?);

-- name: DeletePlayer :exec
DELETE FROM players WHERE room_id = ? AND joined = ?;

-- name: ListPlayers :many
SELECT * FROM players WHERE room_id = ? ORDER BY joined;
