// Package importer reads the word lists that people paste or save.
//
// Reading has four steps, and the Reading tells what each one guessed or left out:
//
//  1. The file becomes a table, by its format: workbook.go, json.go, code.go, csv.go or typed.go.
//  2. Rows that name the list, or look unlike the rest of it, are dropped: titles.go and header.go.
//  3. The column of words is picked, by its name or else by what it holds: pick.go.
//  4. Bullets and numbering are removed (markers.go), and so are entries that cannot be played.
package importer

import (
	"errors"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hushword/internal/game"
	"hushword/internal/text"
)

// The limits of a list.
const (
	MaxBytes   = 1 << 20 // of a file or pasted text
	MaxEntries = 20_000
	MaxLen     = 30 // characters of one entry; longer ones are dropped with a remark

	maxDepth = 32              // levels of nesting, in JSON or a workbook
	maxCells = 10 * MaxEntries // room for a full list in a wide table
	maxText  = 4 * MaxBytes    // of all cells, since a workbook or JSON can give one text to many
)

// Extensions end the names of the files that Read is meant for.
var Extensions = []string{".txt", ".csv", ".tsv", ".json", ".xlsx"}

// EveryColumn is the choice to play all the columns of a table.
const EveryColumn = -1

// Choices settle what a file leaves open. The zero value leaves it all to Read.
type Choices struct {
	Column    int       // from 1, or EveryColumn; it has no effect unless the file is a table
	Layout    string    // if set, Column applies only to a table with this Reading.Layout
	Separator Separator // an unknown one counts as none
	Encoding  string    // a WHATWG label
}

// Reading is how a file was read, and how else it could be.
type Reading struct {
	Words   []string
	Remarks []Remark // what was not taken as it stood, one for each reason

	Columns []Column // only of a table
	Column  int      // the one played, or EveryColumn; 0 for some but not all, or with no table
	Layout  string   // the same for tables whose columns have the same headers

	Separators []Separator // only where there is doubt, or one was chosen
	Separator  Separator   // the one used; empty for a mixture, or one that cannot be chosen

	Encodings []Encoding // only where one was guessed or chosen; that one is among them
	Encoding  Encoding
}

// Read reads a list, keeping its order and the first spelling of each word. Whether it is long enough is the game's to judge.
//
// The error is always a *game.Refusal. With it, the Reading has no Words, but still has the choices that might help.
func Read(data []byte, choices Choices) (Reading, error) {
	r := reader{choices: choices}
	t, err := r.table(data)
	if err != nil {
		return r.Reading, err
	}
	entries, err := r.pick(&t)
	if err != nil {
		return r.Reading, err
	}
	r.Words, err = collect(withoutMarkers(entries), &t.remarks)
	r.Remarks = t.remarks
	return r.Reading, err
}

// Load returns a file's bytes or, if it is too large, just enough of them for Read to refuse it.
func Load(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	return data, errors.Join(err, file.Close())
}

// After returns the reading with other words put before its own.
func (r Reading) After(first []string) (Reading, error) {
	var entries []cell
	for _, word := range slices.Concat(first, r.Words) {
		entries = append(entries, cell{text: word})
	}
	var repeats remarks
	words, err := collect(entries, &repeats)
	r.Words, r.Remarks = words, slices.Concat(r.Remarks, repeats)
	return r, err
}

// reader fills a Reading, step by step.
type reader struct {
	Reading
	choices Choices
}

var markupRE = regexp.MustCompile(`(?i)^\s*<(?:\?xml|!doctype|html|head|meta|body|table|div|ul|ol|li|p)\b`)

// table tells the file's format by what it holds, since pasted text has no name.
func (r *reader) table(data []byte) (table, error) {
	if len(data) > MaxBytes {
		return table{}, ErrTooBig.With(game.Details{N: MaxBytes >> 20})
	}
	if err := CheckEncoding(r.choices.Encoding); err != nil {
		return table{}, err
	}
	if isWorkbook(data) {
		return readWorkbook(data)
	}
	s, err := r.decode(data)
	if err != nil {
		return table{}, err
	}
	if markupRE.MatchString(s) {
		return table{}, ErrMarkup
	}
	if t, err := readJSON(s); !errors.Is(err, errOtherFormat) {
		return t, err
	}
	if t, err := readCode(s); !errors.Is(err, errOtherFormat) {
		return t, err
	}
	t, err := r.readText(s)
	t.undoQuoting()
	return t, err
}

// collect returns the entries that can be played, each once.
func collect(entries []cell, notes *remarks) (words []string, err error) {
	taken, long := map[string]bool{}, ""
	for _, entry := range entries {
		word := text.Clean(entry.text)
		switch key := text.Key(word); {
		case key == "":
		case !fits(word):
			notes.note(DroppedLong, word)
			long = word
		case strings.Contains(word, damaged):
			notes.note(DroppedDamaged, word)
		case !text.HasLetterOrDigit(word) && !isSymbol(word):
			notes.note(DroppedSymbols, word)
		case taken[key]:
			notes.note(DroppedDuplicate, word)
		case len(words) == MaxEntries:
			return nil, errTooMany
		default:
			// Without the copy, each word would keep the whole file in memory.
			taken[key], words = true, append(words, strings.Clone(word))
		}
	}
	switch {
	case words != nil:
		return words, nil
	case long != "":
		return nil, ErrAllLong.With(game.Details{N: MaxLen, Word: example(long)})
	}
	return nil, ErrEmpty
}

func fits(word string) bool { return utf8.RuneCountInString(word) <= MaxLen || text.Fits(word, MaxLen) }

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
