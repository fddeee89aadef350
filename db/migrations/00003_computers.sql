-- +goose Up
-- A computer plays the seat. With no session it is a player of its own, and with one it stands in for that person.
ALTER TABLE players ADD COLUMN computer INTEGER NOT NULL DEFAULT 0;

-- The secret from which the daily boards are derived. It is empty until the first is asked for.
ALTER TABLE totals ADD COLUMN daily_key TEXT NOT NULL DEFAULT '';

-- Each browser's first try at a daily board. Only today's and yesterday's matter.
CREATE TABLE daily_tries (
    session  TEXT NOT NULL,
    date     TEXT NOT NULL,
    language TEXT NOT NULL,
    code     TEXT NOT NULL,    -- of its room
    finished INTEGER NOT NULL,
    streak   INTEGER NOT NULL, -- the days in a row that finishing it makes
    PRIMARY KEY (session, date, language)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_tries_by_room ON daily_tries (code);
