package handlers

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"unicode/utf8"

	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/deck"
	"hushword/internal/words/importer"
	"hushword/views"
)

// readWords reads the posted list, outside the room's lock. The result has the room's present words first,
// if the form adds to them, then the typed words, then the file's.
func readWords(ctx context.Context, r *live.Room, own deck.Own, f url.Values) (room.SetWords, error) {
	set := room.SetWords{Edition: views.Number(f, "step"), Mix: f.Get("mix") != "", Aside: f.Get("aside") != "", Chosen: own.Chosen}
	chosen, typed, file := choices(f), []byte(f.Get("words")), []byte(f.Get("file"))
	if err := importer.CheckEncoding(chosen.Encoding); err != nil {
		return set, err
	}
	var present, first []string
	var err error
	if own.Count > 0 {
		if present, err = r.OwnWords(ctx); err != nil {
			return set, err
		}
	}
	if f.Get("add") != "" {
		first = present
	}
	// The lobby's box starts out with the room's list. Left as it was, it does not count as typed.
	box, boxErr := importer.Reading{}, error(importer.ErrEmpty)
	if len(file) > 0 || own.SourceBytes > 0 {
		box, boxErr = importer.Read(typed, importer.Choices{})
	}
	untouched := boxErr == nil && slices.Equal(box.Words, present)

	if len(file) == 0 {
		if untouched && chosen == (importer.Choices{}) {
			// If the room's stored file gives the same list, it is kept, so that the host can still choose its other columns.
			if again, err := rereadWords(ctx, r, own, f); err == nil && slices.Equal(again.Reading.Words, present) {
				again.Mix, again.Aside = set.Mix, set.Aside
				return again, nil
			}
		}
		if utf8.Valid(typed) {
			chosen.Encoding = "" // A browser sends typed text as UTF-8, whatever was chosen for a file.
		}
		return readSource(set, typed, chosen, first)
	}
	if untouched || errors.Is(boxErr, importer.ErrEmpty) {
		return readSource(set, file, chosen, first)
	}
	if boxErr == nil {
		box, boxErr = box.After(first)
	}
	if boxErr != nil {
		return set, boxErr
	}
	set, err = readSource(set, file, chosen, box.Words)
	set.Reading.Remarks = append(box.Remarks, set.Reading.Remarks...)
	return set, err
}

// rereadWords reads the room's last file again, with another column, separator or encoding. The other choices stay.
func rereadWords(ctx context.Context, r *live.Room, own deck.Own, f url.Values) (room.SetWords, error) {
	set := room.SetWords{Edition: views.Number(f, "step"), Mix: own.Use == deck.Mixed, Aside: own.Use == deck.Unused, Chosen: own.Chosen}
	if own.SourceBytes == 0 || set.Edition != own.Edition {
		return set, game.ErrStale
	}
	source, err := r.OwnSource(ctx)
	if err != nil {
		return set, err
	}
	present, err := r.OwnWords(ctx)
	if err != nil {
		return set, err
	}
	chosen := choices(f)
	if chosen.Separator == "" && own.Column == own.Chosen.Number { // Another separator makes other columns.
		chosen.Column = cmp.Or(chosen.Column, own.Column)
	}
	if len(own.Separators) > 1 {
		chosen.Separator = cmp.Or(chosen.Separator, own.Separator)
	}
	chosen.Encoding = cmp.Or(chosen.Encoding, own.Encoding.Name)
	return readSource(set, source, chosen, present[:min(own.Kept, len(present))])
}

// readSource completes the command with a file's words, after the words that are kept.
func readSource(set room.SetWords, source []byte, chosen importer.Choices, kept []string) (room.SetWords, error) {
	column := chosen.Column
	if column == 0 {
		chosen.Column, chosen.Layout = set.Chosen.Number, set.Chosen.Layout
	}
	reading, err := importer.Read(source, chosen)
	if err == nil && len(kept) > 0 {
		reading, err = reading.After(kept)
	}
	if column != 0 && reading.Columns != nil {
		set.Chosen = deck.ChosenColumn{Number: column, Layout: reading.Layout}
	}
	set.Reading, set.Source, set.Kept = reading, source, len(kept)
	return set, err
}

func choices(f url.Values) importer.Choices {
	chosen := importer.Choices{
		Column: max(views.Number(f, "column"), 0), Separator: importer.Separator(f.Get("separator")), Encoding: f.Get("encoding"),
	}
	if f.Get("column") == "all" {
		chosen.Column = importer.EveryColumn
	}
	return chosen
}
