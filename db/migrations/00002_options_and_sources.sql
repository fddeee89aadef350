-- +goose Up
-- Each game keeps its own options, and a notice or remark is stored by its kind, not by its wording.
-- Settings that are not JSON are left alone: one damaged room must not keep the others from opening.
UPDATE rooms
SET settings = json_set(json_remove(settings, '$.tokens'), '$.options."secret-codes".tokens', settings ->> '$.tokens')
WHERE settings LIKE '%"tokens":%' AND json_valid(settings);

-- A quotation mark inside a value is escaped, so neither pattern can match what a player typed.
UPDATE rooms
SET settings = replace(replace(settings, '"notice":"notice.', '"notice":"'), '{"id":"words.', '{"kind":"')
WHERE settings LIKE '%"notice":"notice.%' OR settings LIKE '%{"id":"words.%';

-- The file that a list came from, kept only while the host may have it read in another way.
ALTER TABLE word_lists ADD COLUMN source BLOB;
