-- +goose Up
-- Writing and answering each have a timer. Settings that are not JSON are left alone.
UPDATE rooms
SET settings = json_set(json_remove(settings, '$.timer'), '$.timers', json_object('writing', settings ->> '$.timer', 'answering', settings ->> '$.timer'))
WHERE settings LIKE '%"timer":%' AND json_valid(settings);

-- How a match ended and who was in it, as JSON. It is null while the match runs, and for one that ended before this format.
ALTER TABLE matches ADD COLUMN ending TEXT;

-- The id under which a finished match is shared.
ALTER TABLE matches ADD COLUMN link TEXT;
CREATE UNIQUE INDEX matches_by_link ON matches (link) WHERE link IS NOT NULL;
