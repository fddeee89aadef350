-- name: SetPast :exec
UPDATE matches SET ending = CAST(sqlc.arg(ending) AS TEXT), link = nullif(CAST(sqlc.arg(link) AS TEXT), ''),
    result = coalesce(nullif(CAST(sqlc.arg(result) AS TEXT), ''), result)
WHERE room_id = sqlc.arg(room_id) AND number = sqlc.arg(number);

-- name: GetPast :one
SELECT number, game, ending, link FROM matches WHERE room_id = ? AND number = ? AND ending IS NOT NULL;

-- name: ListPast :many
SELECT number, game, ending, link FROM matches
WHERE room_id = ? AND number < sqlc.arg(before) AND ending IS NOT NULL
ORDER BY number DESC LIMIT sqlc.arg(most);

-- name: FindLink :one
SELECT rooms.code, rooms.named, rooms.active_at, matches.number FROM matches JOIN rooms ON rooms.id = matches.room_id
WHERE matches.link = CAST(sqlc.arg(link) AS TEXT);
