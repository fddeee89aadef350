package importer

import (
	"strings"
	"unicode/utf8"

	"hushword/internal/game"
)

const (
	openingQuotes = `"“„«「`
	beforeQuote   = "0123456789.()-*+– \u00a0" // what a bullet or number before a quoted entry is made of
	// A quote that is still open after this much was a slip, not a cell.
	maxQuotedBytes, maxQuotedBreaks = 4096, 2
)

var quotedRE = pattern(`^(?:"(?:[^"]|"")*"|“[^”"]*[”"]|„[^“”]*[“”]|«[^»]*»|「[^」]*」)`)

// readTyped reads a list as people type it, with several separators and kinds of quote. encoding/csv knows one of each.
// It also counts how often each kind of separator stands between two entries.
func readTyped(s string, separators marks, comments *report) (t table, times map[marks]int, err error) {
	times = map[marks]int{}
	for rest := s; rest != "" && err == nil; {
		line, below, _ := strings.Cut(rest, "\n")
		r := row{raw: strings.TrimSpace(line), indented: strings.IndexAny(line, " \t\u00a0\u3000") == 0}
		if t.skips(r.raw, comments) {
			rest = below
			continue
		}
		for pending, after := marks(0), separators|tab; after != 0; pending |= after {
			c, end, closed := unquote(rest, separators)
			if !closed {
				return t, nil, ErrOpenQuote.With(game.Details{N: 1 + strings.Count(s[:len(s)-len(rest)], "\n"), Word: example(rest)})
			}
			var at, size int
			at, size, after = nextMark(rest, end, separators)
			c.text, rest = c.text+rest[end:at], rest[at+size:]
			if after == space && c.text == "" {
				continue
			}
			before := len(r.cells)
			if r.add(c, after == tab); len(r.cells) > before {
				if before > 0 {
					r.between |= pending
					times[pending]++
				}
				pending = 0
			}
		}
		err = t.add(r)
	}
	return t, times, err
}

// opensQuote reports whether s begins with a quotation mark, and returns any list marker before that.
func opensQuote(s string) (marker string, ok bool) {
	s = s[:min(len(s), 64)]
	rest := strings.TrimLeft(s, beforeQuote)
	marker = s[:len(s)-len(rest)]
	first, _ := utf8.DecodeRuneInString(rest)
	return marker, strings.ContainsRune(openingQuotes, first) && (marker == "" || strings.TrimRight(marker, " \u00a0") != marker)
}

// unquote reads the quotation that s begins with, if any, and returns where it ends.
// An entry that only begins with one, such as `"Weird Al" Yankovic`, does not count as quoted.
func unquote(s string, separators marks) (c cell, end int, closed bool) {
	marker, opens := opensQuote(s)
	if !opens || marker != "" && separators == space {
		return c, 0, true
	}
	quotation := quotedRE().FindString(s[len(marker):min(len(s), maxQuotedBytes)])
	end = len(marker) + len(quotation)
	next, size := utf8.DecodeRuneInString(strings.TrimLeft(s[end:], " \u00a0"))
	whole := size == 0 || next == '\n' || markOf(next) != 0 || separators == space && s[end] == ' '
	if breaks := strings.Count(quotation, "\n"); quotation == "" || breaks > maxQuotedBreaks || breaks > 0 && !whole {
		return c, 0, false
	}
	if !whole {
		return cell{text: s[:end]}, end, true
	}
	letters := []rune(quotation)
	inside := strings.ReplaceAll(string(letters[1:len(letters)-1]), `""`, `"`)
	return cell{text: marker + inside, quoted: true, literal: strings.HasPrefix(strings.TrimLeft(s, " "), `"`)}, end, true
}

// marksInEntries is given rows cut at every separator, and returns the kinds that are really part of an entry.
func marksInEntries(rows []row, times map[marks]int) (inside marks) {
	const rare = 4 // A mark is rare when the usual one is this many times as common.
	usual := tab
	for kind := range anyMark + 1 {
		if times[kind] > times[usual] {
			usual = kind
		}
	}
	usualPartsAll := all(rows, func(r row) bool { return r.between&^thousands == 0 || r.between&usual != 0 })
	for _, kind := range []marks{comma, semicolon, bar, tab} {
		// Commas may be many, as in decimals and sentences, when another mark parts every line.
		partsAll := count(rows, func(r row) bool { return r.between&kind != 0 }) >= max(minTableRows, len(rows)-2)
		if times[comma] > 0 && partsAll && kind&(tab|semicolon) != 0 {
			inside |= comma | thousands
		}
		if times[kind] > 0 && times[kind]*rare <= times[usual] && usualPartsAll {
			inside |= kind
		}
	}
	// The comma in "101,007" is nothing special where no comma has a space after it.
	spaced := all(rows, func(r row) bool { return r.between&comma == 0 || strings.Contains(r.raw, ", ") })
	if len(rows) == 1 && rows[0].between == thousands {
		spaced = len(rows[0].cells) <= 3
	}
	if times[thousands] > 0 && spaced || inside&comma != 0 {
		inside |= thousands
	}
	return inside
}

// joinShortLines makes one entry of a line like "Paris, Texas", in a list that has one entry on most lines.
func joinShortLines(rows []row) {
	narrowest := maxCells // In a table with few notes, the other rows are as wide as those that have one.
	for _, r := range rows {
		if r.parted() {
			narrowest = min(narrowest, r.width)
		}
	}
	if 2*count(rows, row.parted) > count(rows, func(r row) bool { return r.width < narrowest }) || findHeader(rows) == 0 {
		return
	}
	for i, r := range rows {
		if r.parted() && len(r.cells) <= 3 && r.between&tab == 0 && all(r.cells, func(c cell) bool { return !c.quoted }) {
			rows[i].cells, rows[i].between, rows[i].width = nil, 0, 0
			rows[i].add(cell{text: strings.TrimFunc(r.raw, func(r rune) bool { return markOf(r) != 0 })}, false)
			if rows[i].cells == nil {
				rows[i] = r
			}
		}
	}
}
