package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hushword/internal/game"
	"hushword/internal/text"
)

// The limits of a list that is read by Read.
const (
	MaxBytes   = 1 << 20 // of a file or pasted text
	MaxEntries = 20_000
	MaxLen     = 30 // characters of one entry; longer ones are dropped with a remark
)

// EveryColumn is the choice to play all the columns of a table.
const EveryColumn = -1

// Choices settle what a file leaves open. The zero value leaves it all to Read.
type Choices struct {
	Column    int       // from 1, or EveryColumn; it has no effect unless the file is a table
	Separator Separator // an unknown one counts as none
}

// Reading is how a file was read, and how else it could be.
type Reading struct {
	List    *List
	Remarks []Remark // what was not taken as it stood, one for each reason

	Columns []Column // only of a table
	Column  int      // the one played, or EveryColumn; 0 for some but not all, or with no table

	Separators []Separator // only where there is doubt, or one was chosen
	Separator  Separator   // the one used; empty for a mixture, or one that cannot be chosen
}

// Column describes one column of a table, for somebody who has to pick one.
type Column struct {
	Number   int    // from 1
	Header   string // empty if the table has none
	Examples string // the first few cells, with commas between
}

// Read reads a list as people paste or save it, keeping its order and the first
// spelling of each word. Whether the list is long enough is the game's to judge.
//
// The error is always a *game.Refusal. With it, the Reading has no List, but
// still has the columns and separators that might help.
func Read(data []byte, choices Choices) (Reading, error) {
	var r reader
	if len(data) > MaxBytes {
		return r.Reading, ErrTooBig.With(game.Details{N: MaxBytes >> 20})
	}
	s, err := Text(data)
	if err != nil {
		return r.Reading, err
	}
	entries, err := r.entries(s, choices)
	if err != nil {
		return r.Reading, err
	}
	r.List, err = r.collect(entries)
	r.Remarks = r.notes.remarks()
	return r.Reading, err
}

// After returns the reading with these words put before its own, as one list that has no other way to be read.
func (r Reading) After(first []string) (Reading, error) {
	list, repeats := NewList(first), report{}
	for _, word := range r.List.Words() {
		if !list.add(word) {
			repeats.note(DroppedDuplicate, word)
		}
	}
	if list.Len() > MaxEntries {
		return Reading{}, ErrTooMany.With(game.Details{N: MaxEntries})
	}
	return Reading{List: list, Remarks: slices.Concat(r.Remarks, repeats.remarks())}, nil
}

// reader fills a Reading, step by step.
type reader struct {
	Reading
	notes report
}

func (r *reader) entries(s string, choices Choices) ([]cell, error) {
	if isMarkup(s) {
		return nil, ErrMarkup
	}
	if entries, err := arrayEntries(s); entries != nil || err != nil {
		return entries, err
	}
	rows, err := r.split(withoutHTML(withoutBrackets(s)), choices.Separator)
	if err != nil {
		return nil, err
	}
	discountQuotes(rows)
	entries, err := r.played(dropLabels(rows, &r.notes), choices.Column)
	stripMarkers(entries)
	return entries, err
}

// collect makes a list of the entries that can be played.
func (r *reader) collect(entries []cell) (*List, error) {
	list, long := newList(min(len(entries), MaxEntries+1)), ""
	for _, entry := range entries {
		word := clean(entry.text)
		switch {
		case word == "":
		case list.taken[word]:
			r.notes.note(DroppedDuplicate, word)
		case !fits(word):
			r.notes.note(DroppedLong, word)
			long = word
		case strings.Contains(word, "\ufffd"):
			r.notes.note(DroppedDamaged, word)
		case !text.HasLetterOrDigit(word) && !isSymbol(word):
			r.notes.note(DroppedSymbols, word)
		default:
			// The copy lets go of the file, which a room would otherwise keep in memory whole.
			added := list.add(strings.Clone(word))
			if !added {
				r.notes.note(DroppedDuplicate, word)
			}
		}
		if list.Len() > MaxEntries {
			return nil, ErrTooMany.With(game.Details{N: MaxEntries})
		}
	}
	switch {
	case 2*list.Len() < cap(list.words) && list.Len() > 0:
		return NewList(list.words), nil // without the room that the dropped entries did not take
	case list.Len() > 0:
		return list, nil
	case long != "":
		return nil, ErrAllLong.With(game.Details{N: MaxLen, Word: example(long)})
	}
	return nil, ErrEmpty
}

func fits(word string) bool {
	return utf8.RuneCountInString(word) <= MaxLen || text.Fits(word, MaxLen)
}

// isSymbol lets a group play with emoji and signs, but not with stray punctuation or a drawn box.
func isSymbol(s string) bool {
	if len(s) == 1 {
		return strings.ContainsAny(s, "$+=&@%#?!")
	}
	return strings.ContainsFunc(s, func(r rune) bool {
		box := r >= '─' && r <= '╿'
		emoji := r >= 0x1f000 && r <= 0x1faff // also those newer than Go's tables
		return r >= utf8.RuneSelf && !box &&
			(emoji || unicode.In(r, unicode.So, unicode.Sm, unicode.Sc) || strings.ContainsRune("§‼⁉〰〽\u20e3", r))
	})
}

// clean is text.Clean, without the work for the common cell that only needs trimming.
func clean(s string) string {
	s = strings.Trim(s, " ")
	var last rune
	for _, r := range s {
		settled := r > ' ' && r <= '~' || r == ' ' && last != ' ' || r >= 'À' && r <= 'ɏ' || r >= 'Ѐ' && r <= 'џ' ||
			r >= 'ぁ' && r <= 'ゖ' || r >= 'ァ' && r <= 'ー' || r >= '一' && r <= '鿿'
		if !settled {
			return text.Clean(s)
		}
		last = r
	}
	return s
}
