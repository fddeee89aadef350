-- name: InsertSweep :exec
INSERT INTO sweeps (swept_at) VALUES (?);

-- name: ListSweeps :many
SELECT * FROM sweeps ORDER BY id DESC;

-- name: DeleteSweepsBefore :exec
DELETE FROM sweeps WHERE id < ?;

-- name: SetFiller :exec
UPDATE totals SET filler = ?;

-- name: CountIdleRooms :one
SELECT count(*) FROM rooms WHERE named = ? AND active_at < ?;
