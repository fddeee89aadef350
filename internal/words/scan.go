package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"hushword/internal/game"
	"hushword/internal/text"
)

const (
	// maxCells bounds the work on a file of repeats, with room for a full list in a wide table.
	maxCells = 10 * MaxEntries
	// A quote that is still open after this much was a slip, not a cell.
	maxQuotedBytes, maxQuotedBreaks = 4096, 2
)

// row is a line that holds something.
type row struct {
	line    int
	raw     string
	cells   []cell     // never empty, and without the blank ones
	between separators // the kinds that stand between its cells
	width   int        // how many columns, blank ones included
	gap     bool       // a blank line follows
	ruled   bool       // a line such as "-----" follows
}

type cell struct {
	text   string
	column int
	after  separators // what parts it from the cell before
	quoted bool
}

// scan cuts text into rows and cells. encoding/csv knows one separator and one
// kind of quote, and typed lists have several of each.
func scan(s string, seps separators, notes *report) ([]row, error) {
	var rows []row
	cells := 0
	for line := 1; s != ""; line++ {
		raw, rest, _ := strings.Cut(s, "\n")
		trimmed := strings.TrimSpace(raw)
		switch {
		case trimmed == "", strings.HasPrefix(trimmed, "```"):
			if len(rows) > 0 {
				rows[len(rows)-1].gap = true
			}
		case len(trimmed) >= 3 && strings.Trim(trimmed, "-=_*~|:+ ") == "":
			if last := len(rows) - 1; last >= 0 && rows[last].line == line-1 {
				rows[last].ruled = true
			}
		case isComment(trimmed):
			notes.note(DroppedComment, trimmed)
		default:
			r := row{line: line, raw: trimmed}
			var err error
			if rest, err = r.read(s, seps, maxCells-cells); err != nil {
				return nil, err
			}
			line += strings.Count(strings.TrimSuffix(s[:len(s)-len(rest)], "\n"), "\n")
			if cells += len(r.cells); len(r.cells) > 0 {
				rows = append(rows, r)
			} else if len(rows) > 0 {
				rows[len(rows)-1].gap = true
			}
		}
		s = rest
	}
	return rows, nil
}

// isComment spares "#1 Apple" and the table header "#,Word".
func isComment(line string) bool {
	if rest, ok := strings.CutPrefix(line, "#"); ok {
		next, _ := utf8.DecodeRuneInString(rest)
		return !unicode.IsDigit(next) && separatorOf(next) == 0
	}
	return strings.HasPrefix(line, "//")
}

// read fills the row from the start of s, and returns what follows its line.
func (r *row) read(s string, seps separators, room int) (string, error) {
	s = strings.TrimPrefix(s, "o\t") // Word's second-level bullet.
	var after separators
	for {
		value, end, quoted, closed := unquote(s)
		if !closed {
			return "", refuseLine(ErrOpenQuote, r.line, s)
		}
		at, size, kind := nextSeparator(s, end, seps)
		value = text.Clean(repair(value + s[end:at]))
		if value != "" && (quoted || !onlyMarker(value)) {
			if len(r.cells) == room {
				return "", ErrTooMany.With(game.Details{N: MaxEntries})
			}
			if len(r.cells) == 0 {
				after = 0
			}
			r.cells = append(r.cells, cell{text: value, column: r.width, after: after, quoted: quoted})
			r.between |= after
			after = 0
		}
		r.width++
		after |= kind
		if s = s[at+size:]; kind == 0 {
			return s, nil
		}
	}
}

// closers gives the marks that may close each opening quote.
var closers = map[rune]string{'"': `"`, '“': `”"`, '„': "“”", '«': "»", '「': "」"}

// unquote reads a quoted cell at the start of s, where a list marker may come
// first, and returns its value and where it ends. A cell that only begins with
// a quotation, such as `"Weird Al" Yankovic`, does not count as quoted.
func unquote(s string) (value string, end int, quoted, closed bool) {
	rest := strings.TrimLeft(s, "0123456789.()-*+– \u00a0")
	marker := s[:len(s)-len(rest)]
	open, size := utf8.DecodeRuneInString(rest)
	if closers[open] == "" || marker != "" && strings.TrimRight(marker, " \u00a0") == marker {
		return "", 0, false, true
	}
	start := len(marker) + size
	window := s[:min(len(s), start+maxQuotedBytes)]
	for end = start; ; end++ {
		at := strings.IndexAny(window[min(end, len(window)):], closers[open])
		if at < 0 {
			return "", 0, false, false
		}
		_, size = utf8.DecodeRuneInString(s[end+at:])
		value, end = s[start:end+at], end+at+size
		if open != '"' || !strings.HasPrefix(s[end:], `"`) {
			break
		}
	}
	next, size := utf8.DecodeRuneInString(strings.TrimLeft(s[end:], " \u00a0"))
	whole := size == 0 || next == '\n' || separatorOf(next) != 0
	if breaks := strings.Count(value, "\n"); breaks > maxQuotedBreaks || breaks > 0 && !whole {
		return "", 0, false, false
	}
	if !whole {
		return s[:end], end, false, true
	}
	return marker + strings.ReplaceAll(value, `""`, `"`), end, true, true
}
