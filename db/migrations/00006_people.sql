-- +goose Up
-- The name and animal that a person has chosen for the rooms that they join next.
CREATE TABLE profiles (
    person TEXT PRIMARY KEY,
    name   TEXT NOT NULL,
    animal TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Who a browser is. One with no row is the person that its cookie's hash names. One that was signed out has a random person.
CREATE TABLE devices (
    id      TEXT PRIMARY KEY, -- hash of its cookie
    person  TEXT NOT NULL,
    kind    TEXT NOT NULL,    -- such as "Safari, iPhone"
    seen_at INTEGER NOT NULL, -- Unix seconds, renewed at most daily; 0 once it has expired
    -- The person that its id names has gone on without it. Deleting the row would make it that person again.
    outlived INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_person ON devices (person);
CREATE INDEX devices_by_visit ON devices (seen_at);

-- The code with which a device offers to link another. It is worked out from that device's cookie and the nonce.
CREATE TABLE link_codes (
    device     TEXT PRIMARY KEY REFERENCES devices (id) ON DELETE CASCADE,
    nonce      TEXT NOT NULL,
    hash       TEXT NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL,        -- Unix seconds
    used_by    TEXT NOT NULL DEFAULT '' -- a device, so that its repeated post is known
) STRICT, WITHOUT ROWID;

-- The rooms that know of a person, including those that they have left. It is an index, and holds no fact of its own.
CREATE TABLE visits (
    person  TEXT NOT NULL,
    room_id INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    PRIMARY KEY (person, room_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX visits_by_room ON visits (room_id);
-- +goose StatementBegin
CREATE TRIGGER player_added AFTER INSERT ON players
WHEN new.session != '' AND NOT EXISTS (SELECT 1 FROM visits WHERE person = new.session AND room_id = new.room_id)
BEGIN INSERT INTO visits (person, room_id) VALUES (new.session, new.room_id); END;
-- +goose StatementEnd
INSERT OR IGNORE INTO visits (person, room_id) SELECT session, room_id FROM players WHERE session != '';
INSERT OR IGNORE INTO visits (person, room_id)
SELECT node.atom, rooms.id FROM rooms, json_tree(iif(json_valid(settings), settings, '{}')) AS node
WHERE node."key" = 'session' AND node.type = 'text' AND node.atom != '';
INSERT OR IGNORE INTO visits (person, room_id)
SELECT node.atom, matches.room_id FROM matches, json_tree(iif(json_valid(ending), ending, '{}')) AS node
WHERE (node."key" = 'session' OR node.path = '$.earlier') AND node.type = 'text' AND node.atom != '';

-- The key with which the server signs its push messages. It is empty until the first browser is offered them.
ALTER TABLE totals ADD COLUMN push_key TEXT NOT NULL DEFAULT '';

-- Where a device's push service takes messages for it.
CREATE TABLE subscriptions (
    device     TEXT PRIMARY KEY REFERENCES devices (id) ON DELETE CASCADE,
    endpoint   TEXT NOT NULL UNIQUE,
    p256dh     TEXT NOT NULL,
    auth       TEXT NOT NULL,
    language   TEXT NOT NULL,
    site       TEXT NOT NULL,             -- this server's address, which a push service is given as its contact
    not_before INTEGER NOT NULL DEFAULT 0 -- Unix seconds, until which the service has asked for no more
) STRICT, WITHOUT ROWID;

-- The latest turn of which a seat's player was notified.
CREATE TABLE notified (
    room_id INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    seat    TEXT NOT NULL,
    turn    TEXT NOT NULL,
    PRIMARY KEY (room_id, seat)
) STRICT, WITHOUT ROWID;

-- When a room's members were last called to a game, and how many.
CREATE TABLE calls (
    room_id   INTEGER PRIMARY KEY REFERENCES rooms (id) ON DELETE CASCADE,
    called_at INTEGER NOT NULL, -- Unix seconds
    people    INTEGER NOT NULL
) STRICT;
