-- name: KeepDailyKey :one
UPDATE totals SET daily_key = coalesce(nullif(daily_key, ''), CAST(sqlc.arg(fresh) AS TEXT)) RETURNING daily_key;

-- name: InsertDailyTry :exec
INSERT OR IGNORE INTO daily_tries (session, date, language, state, zone, begun_at, room_id)
VALUES (?, ?, ?, ?, ?, ?, (SELECT id FROM rooms WHERE code = ?));

-- name: ListDailyTries :many
SELECT date, language, state, zone, begun_at, score, rooms.code
FROM daily_tries LEFT JOIN rooms ON rooms.id = daily_tries.room_id AND rooms.active_at >= ?
WHERE session = ? ORDER BY date, language;

-- name: ListDailyTriesInRoom :many
SELECT daily_tries.session, language, state, score
FROM players CROSS JOIN daily_tries ON daily_tries.session = players.session
WHERE players.room_id = ? AND date = ? ORDER BY language;

-- name: CloseDailyTry :exec
UPDATE daily_tries SET state = sqlc.arg(state), score = sqlc.arg(score) WHERE room_id = CAST(sqlc.arg(room_id) AS INTEGER);

-- name: CopyDailyTries :exec
INSERT OR IGNORE INTO daily_tries (session, date, language, state, zone, begun_at, room_id, score)
SELECT CAST(sqlc.arg(to_session) AS TEXT), own.date, own.language, own.state, own.zone, own.begun_at, own.room_id, own.score
FROM daily_tries AS own WHERE own.session = sqlc.arg(from_session);

-- name: DeleteDailyTries :exec
DELETE FROM daily_tries
WHERE session NOT IN (SELECT recent.session FROM daily_tries AS recent WHERE recent.begun_at >= sqlc.arg(idle_since))
AND session NOT IN (SELECT person FROM devices WHERE seen_at >= sqlc.arg(idle_since))
AND NOT EXISTS (
    SELECT 1 FROM players CROSS JOIN rooms ON rooms.id = players.room_id
    WHERE players.session = daily_tries.session
    AND CASE WHEN rooms.named THEN players.seen_at ELSE rooms.active_at END >= sqlc.arg(idle_since)
);
