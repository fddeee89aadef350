-- +goose Up
-- "HUSH": tells this file from another program's database.
PRAGMA application_id = 1213551432;

CREATE TABLE rooms (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    code       TEXT NOT NULL UNIQUE,
    create_key TEXT NOT NULL UNIQUE, -- hash of the post that made it, so a repeat makes no second room
    active_at  INTEGER NOT NULL,     -- Unix seconds, renewed at most hourly
    settings   TEXT NOT NULL         -- JSON
) STRICT;
CREATE INDEX rooms_by_activity ON rooms (active_at);

CREATE TABLE players (
    room_id    INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    joined     INTEGER NOT NULL, -- order of arrival, and the number in the public id
    session    TEXT NOT NULL,    -- hash of the cookie; empty once the player has gone
    name       TEXT NOT NULL,
    side       INTEGER NOT NULL, -- for the next game; 0 watches
    resting    INTEGER NOT NULL, -- chose to watch
    unasked    INTEGER NOT NULL, -- arrived mid-game and has not said whether they were playing
    streamed   INTEGER NOT NULL, -- has opened a stream, so heartbeats are expected
    last_clued INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    PRIMARY KEY (room_id, joined)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_session ON players (session);

CREATE TABLE matches (
    room_id INTEGER NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    game    TEXT NOT NULL,
    rules   INTEGER NOT NULL,
    words   TEXT NOT NULL, -- those dealt, one a line, so that later deals can avoid them
    PRIMARY KEY (room_id, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE moves (
    room_id      INTEGER NOT NULL,
    match_number INTEGER NOT NULL,
    seq          INTEGER NOT NULL,
    events       TEXT NOT NULL, -- JSON
    PRIMARY KEY (room_id, match_number, seq),
    FOREIGN KEY (room_id, match_number) REFERENCES matches (room_id, number) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE word_lists (
    room_id INTEGER PRIMARY KEY REFERENCES rooms (id) ON DELETE CASCADE,
    words   TEXT NOT NULL -- one a line
) STRICT;

-- count(*) would read every room.
CREATE TABLE totals (rooms INTEGER NOT NULL) STRICT;
INSERT INTO totals (rooms) VALUES (0);
-- +goose StatementBegin
CREATE TRIGGER room_added AFTER INSERT ON rooms BEGIN UPDATE totals SET rooms = rooms + 1; END;
-- +goose StatementEnd
-- +goose StatementBegin
CREATE TRIGGER room_deleted AFTER DELETE ON rooms BEGIN UPDATE totals SET rooms = rooms - 1; END;
-- +goose StatementEnd
