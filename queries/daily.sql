-- name: KeepDailyKey :one
UPDATE totals SET daily_key = coalesce(nullif(daily_key, ''), CAST(sqlc.arg(fresh) AS TEXT)) RETURNING daily_key;

-- name: InsertDailyTry :exec
INSERT OR IGNORE INTO daily_tries (session, date, language, code, finished, streak)
SELECT sqlc.arg(session), sqlc.arg(date), sqlc.arg(language), sqlc.arg(code), 0, 1 + coalesce(max(earlier.streak), 0)
FROM daily_tries AS earlier
WHERE earlier.session = sqlc.arg(session) AND earlier.date = sqlc.arg(yesterday) AND earlier.finished;

-- name: GetDailyTry :one
SELECT code, streak FROM daily_tries WHERE session = ? AND date = ? AND language = ?;

-- name: ListDailyTries :many
SELECT * FROM daily_tries WHERE session = ? AND date >= ? ORDER BY language;

-- name: FinishDailyTry :exec
UPDATE daily_tries SET finished = 1 WHERE code = (SELECT rooms.code FROM rooms WHERE rooms.id = ?);

-- name: DeleteDailyTries :exec
DELETE FROM daily_tries WHERE date < ?;
