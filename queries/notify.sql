-- name: GetPushKey :one
SELECT push_key FROM totals;

-- name: KeepPushKey :one
UPDATE totals SET push_key = coalesce(nullif(push_key, ''), CAST(sqlc.arg(fresh) AS TEXT)) RETURNING push_key;

-- name: PutSubscription :exec
INSERT OR REPLACE INTO subscriptions (device, endpoint, p256dh, auth, language, site, not_before)
VALUES (sqlc.arg(device), sqlc.arg(endpoint), sqlc.arg(p256dh), sqlc.arg(auth), sqlc.arg(language), sqlc.arg(site),
    coalesce((SELECT old.not_before FROM subscriptions AS old WHERE old.endpoint = sqlc.arg(endpoint)), 0));

-- name: GetSubscription :one
SELECT subscriptions.* FROM subscriptions JOIN devices ON devices.id = subscriptions.device
WHERE subscriptions.device = ? AND devices.person = ?;

-- name: ListSubscriptions :many
SELECT subscriptions.* FROM devices CROSS JOIN subscriptions ON subscriptions.device = devices.id WHERE devices.person = ?;

-- name: SetSubscriptionLanguage :exec
UPDATE subscriptions SET language = ? WHERE device = ?;

-- name: PauseEndpoint :exec
UPDATE subscriptions SET not_before = ? WHERE endpoint = ?;

-- name: DeleteSubscription :exec
DELETE FROM subscriptions WHERE device = ?;

-- name: DeleteEndpoint :exec
DELETE FROM subscriptions WHERE endpoint = ?;

-- name: GetNotified :one
SELECT turn FROM notified WHERE room_id = ? AND seat = ?;

-- name: PutNotified :exec
INSERT OR REPLACE INTO notified (room_id, seat, turn)
SELECT id, sqlc.arg(seat), sqlc.arg(turn) FROM rooms WHERE id = sqlc.arg(room_id);

-- name: ListRoomsThatMayNotify :many
-- A room with a clock is left out, since loading it would start the clock before its players are back.
SELECT DISTINCT rooms.code FROM subscriptions
CROSS JOIN devices ON devices.id = subscriptions.device
CROSS JOIN players ON players.session = devices.person
CROSS JOIN rooms ON rooms.id = players.room_id
WHERE rooms.active_at >= ? AND CASE WHEN json_valid(rooms.settings) THEN
    json_extract(rooms.settings, '$.playing') AND json_extract(rooms.settings, '$.kind') IS NULL
    AND json_extract(rooms.settings, '$.clock') IS NULL
END
ORDER BY rooms.active_at DESC LIMIT 1000;

-- name: GetCall :one
SELECT called_at, people FROM calls WHERE room_id = ?;

-- name: PutCall :exec
INSERT OR REPLACE INTO calls (room_id, called_at, people) VALUES (?, ?, ?);
