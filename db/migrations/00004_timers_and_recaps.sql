-- +goose Up
-- Writing and answering each have a timer. Settings that are not JSON are left alone.
UPDATE rooms
SET settings = json_set(json_remove(settings, '$.timer'), '$.timers', json_object('writing', settings ->> '$.timer', 'answering', settings ->> '$.timer'))
WHERE settings LIKE '%"timer":%' AND json_valid(settings);
