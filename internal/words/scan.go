package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hushword/internal/game"
)

const (
	// maxCells bounds the work on a file of repeats, with room for a full list in a wide table.
	maxCells = 10 * MaxEntries
	// A quote that is still open after this much was a slip, not a cell.
	maxQuotedBytes, maxQuotedBreaks = 4096, 2
)

// row is a line that holds something.
type row struct {
	line     int
	raw      string
	cells    []cell     // never empty, and without the blank ones
	between  separators // the kinds that stand between its cells
	width    int        // how many columns, blank ones included
	gap      bool       // a blank line follows
	labelled bool       // it began with a label, such as "Animals:"
	ruled    bool       // a line such as "-----" follows
}

type cell struct {
	text   string
	column int
	after  separators // what parts it from the cell before
	quoted bool
	// literal is set where quotes protect the text from being taken for a marker or a heading.
	literal bool
}

// typed reports whether a person wrote the row. Programs put no space after a comma.
func (r row) typed() bool {
	return r.between&comma != 0 && strings.Count(r.raw, ", ") >= len(r.cells)-1
}

// scan cuts text into rows and cells. encoding/csv knows one separator and one
// kind of quote, and typed lists have several of each.
func scan(s string, seps separators, notes *report) ([]row, error) {
	lines := min(strings.Count(s, "\n")+1, MaxEntries+maxTitleRows)
	rows := make([]row, 0, lines)
	// The rows' cells are cut from shared blocks, to spare an allocation for each row.
	var block []cell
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
			if cap(block) < maxColumns {
				block = make([]cell, 0, min(lines+maxColumns, 4096))
			}
			r := row{line: line, raw: trimmed, cells: block}
			var err error
			rest, err = r.read(s, seps, maxCells-cells)
			if err != nil {
				return nil, err
			}
			block, r.cells = r.cells[len(r.cells):], slices.Clip(r.cells)
			cells += len(r.cells)
			line += strings.Count(strings.TrimSuffix(s[:len(s)-len(rest)], "\n"), "\n")
			if len(r.cells) > 0 {
				rows = append(rows, r)
			} else if len(rows) > 0 {
				rows[len(rows)-1].gap = true
			}
		}
		s = rest
	}
	return rows, nil
}

// isComment spares "#1 Apple", the keycap emoji and the table header "#,Word".
func isComment(line string) bool {
	if rest, ok := strings.CutPrefix(line, "#"); ok {
		next, _ := utf8.DecodeRuneInString(rest)
		return !unicode.IsDigit(next) && separatorOf(next) == 0 && next != '\ufe0f' && next != '\u20e3'
	}
	return strings.HasPrefix(line, "//")
}

// read fills the row from the start of s, and returns what follows its line.
func (r *row) read(s string, seps separators, room int) (string, error) {
	s = strings.TrimPrefix(s, "o\t") // Word's second-level bullet.
	var after separators
	for {
		value, end, quoted, closed := unquote(s, seps)
		if !closed {
			return "", refuseLine(ErrOpenQuote, r.line, s)
		}
		at, size, kind := nextSeparator(s, end, seps)
		value = clean(value + s[end:at])
		marker := !quoted && onlyMarker(value) && (kind == tab || !isSymbol(value))
		if value != "" && !marker {
			if len(r.cells) == room {
				return "", ErrTooMany.With(game.Details{N: MaxEntries})
			}
			if len(r.cells) == 0 {
				after = 0
			}
			literal := quoted && strings.HasPrefix(strings.TrimLeft(s, " "), `"`)
			r.cells = append(r.cells, cell{text: value, column: r.width, after: after, quoted: quoted, literal: literal})
			r.between |= after
			after = 0
		}
		if kind != space || value != "" {
			r.width++
		}
		after |= kind
		s = s[at+size:]
		if kind == 0 {
			return s, nil
		}
	}
}

// closers gives the marks that may close each opening quote.
func closers(open rune) string {
	switch open {
	case '"':
		return `"`
	case '“':
		return `”"`
	case '„':
		return "“”"
	case '«':
		return "»"
	case '「':
		return "」"
	}
	return ""
}

// unquote reads a quoted cell at the start of s, where a list marker may come
// first, and returns its value and where it ends. A cell that only begins with
// a quotation, such as `"Weird Al" Yankovic`, does not count as quoted.
func unquote(s string, seps separators) (value string, end int, quoted, closed bool) {
	rest := strings.TrimLeftFunc(s, func(r rune) bool {
		switch r {
		case '.', '(', ')', '-', '*', '+', '–', ' ', '\u00a0':
			return true
		}
		return r >= '0' && r <= '9'
	})
	marker := s[:len(s)-len(rest)]
	open, size := utf8.DecodeRuneInString(rest)
	if closers(open) == "" || marker != "" && (seps == space || strings.TrimRight(marker, " \u00a0") == marker) {
		return "", 0, false, true
	}
	start := len(marker) + size
	window := s[:min(len(s), start+maxQuotedBytes)]
	for end = start; ; end++ {
		at := strings.IndexAny(window[min(end, len(window)):], closers(open))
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
	whole := size == 0 || next == '\n' || separatorOf(next) != 0 || seps&space != 0 && s[end] == ' '
	if breaks := strings.Count(value, "\n"); breaks > maxQuotedBreaks || breaks > 0 && !whole {
		return "", 0, false, false
	}
	if !whole {
		return s[:end], end, false, true
	}
	return marker + strings.ReplaceAll(value, `""`, `"`), end, true, true
}
