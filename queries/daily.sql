-- name: KeepDailyKey :one
UPDATE totals SET daily_key = coalesce(nullif(daily_key, ''), CAST(sqlc.arg(fresh) AS TEXT)) RETURNING daily_key;

-- name: InsertDailyTry :exec
INSERT OR IGNORE INTO daily_tries (session, date, language, code, finished) VALUES (?, ?, ?, ?, 0);

-- name: GetDailyTry :one
SELECT code FROM daily_tries WHERE session = ? AND date = ? AND language = ?;

-- name: GetSessionOfDailyTry :one
SELECT session FROM daily_tries WHERE code = ? ORDER BY date DESC LIMIT 1;

-- name: ListDailyTries :many
SELECT * FROM daily_tries WHERE session = ? ORDER BY date, language;

-- name: FinishDailyTry :exec
UPDATE daily_tries SET finished = 1 WHERE code = (SELECT rooms.code FROM rooms WHERE rooms.id = ?);

-- name: DeleteDailyTries :exec
DELETE FROM daily_tries WHERE session NOT IN (SELECT recent.session FROM daily_tries AS recent WHERE recent.date >= ?);
