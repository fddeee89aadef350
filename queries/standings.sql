-- name: ListResults :many
SELECT number, result FROM matches WHERE room_id = ? ORDER BY number;

-- name: SetResult :exec
UPDATE matches SET result = CAST(sqlc.arg(result) AS TEXT), ending = coalesce(ending, nullif(CAST(sqlc.arg(ending) AS TEXT), ''))
WHERE room_id = sqlc.arg(room_id) AND number = sqlc.arg(number) AND result IS NULL;

-- name: InsertFormerHolder :exec
INSERT INTO former_holders (room_id, joined, session, name, animal) VALUES (?, ?, ?, ?, ?);

-- name: ListFormerHolders :many
SELECT joined, session, name, animal FROM former_holders WHERE room_id = ? ORDER BY id;

-- name: ReplaceInFormerHolders :exec
UPDATE former_holders SET session = sqlc.arg(other) WHERE room_id = sqlc.arg(room_id) AND session = sqlc.arg(person);
