package importer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// findHeader returns the index of the row that names a table's columns, or -1. Titles may come first.
func findHeader(rows []row) int {
	if len(rows) == 1 && isBareHeader(rows[0]) {
		return 0
	}
	for at, r := range rows[:max(0, min(len(rows)-1, maxTitleRows+1))] {
		if r.width > 1 && isHeader(r, rows[at+1:]) {
			// A spreadsheet may have a row of group names above the columns' own.
			if below := rows[at+1:]; !namesWords(r) && namesWords(below[0]) && len(below) > 1 && isHeader(below[0], below[1:]) {
				return at + 1
			}
			return at
		}
		if len(r.cells) > 1 && len(r.cells) >= len(rows[at+1].cells) && !r.gap {
			break
		}
	}
	return -1
}

func namesWords(r row) bool {
	return slices.ContainsFunc(r.cells, func(c cell) bool { return meaningOf(c.text) >= aboutWords })
}

// isBareHeader reports whether r is all there is of a table that nobody has filled in.
func isBareHeader(r row) bool {
	return all(r.cells, func(c cell) bool { return meaningOf(c.text) != unknown }) && namesWords(r) &&
		slices.ContainsFunc(r.cells, func(c cell) bool { return meaningOf(c.text) < aboutWords })
}

// isHeader asks for more than familiar names, since "name, date, train" are three good words.
func isHeader(r row, body []row) bool {
	if len(r.cells) > maxColumns {
		return false
	}
	columns := columnsOf(body[:min(len(body), 10*sampleCells)])
	if len(r.cells) == 1 {
		// Data frames are saved with no name above their row numbers.
		c := r.cells[0]
		return len(columns) > 1 && c.column > 0 && columns[0].numbers() && !isNumber(c.text)
	}
	var best meaning
	var strangers, languages int
	var overNumbers, overNotes bool
	for _, c := range r.cells {
		if isNumber(c.text) {
			return false
		}
		m, below := meaningOf(c.text), columnAt(columns, c.column)
		if m == unknown || m == figures && len(below) > 0 && !slices.ContainsFunc(below, hasDigit) {
			strangers++
		}
		if m == language {
			languages++
		}
		best = max(best, m)
		overNumbers = overNumbers || below.numbers()
		overNotes = overNotes || below.notes() || len(below) == 0 && m != unknown && len(body) > 1
	}
	capitals := all(r.cells, func(c cell) bool { return !startsSmall(c.text) })
	switch {
	case r.ruled, overNumbers, r.cells[0].column > 0 && columnAt(columns, 0).numbers():
		return true
	case capitals && len(body) >= minTableRows-1 && all(body, func(r row) bool { return startsSmall(r.first()) }):
		return true
	case best == theWords:
		return strangers == 0 || overNotes || !r.typed() && (capitals || len(r.cells) == 2)
	case languages > 0 && strangers == 0, languages > 0 && len(r.cells) == 2 && !r.typed():
		// A list of languages goes on as it began.
		return !slices.ContainsFunc(body[0].cells, func(c cell) bool { return meaningOf(c.text) == language && len(c.text) > 3 })
	case best == aboutWords:
		return overNotes || strangers < len(r.cells)-1 && (strangers == 0 || !r.typed())
	}
	return strangers == 0 && (overNotes || !r.typed()) || best > form && overNotes && strangers == 1
}

// namedColumns returns the columns that a header gives to the words: "Word", or "Word 1" and "Word 2".
func namedColumns(header row, columns []column) []int {
	fromForm := slices.ContainsFunc(header.cells, func(c cell) bool { return meaningOf(c.text) == form })
	var named []int
	var first string
	best := form
	for _, c := range header.cells {
		m := meaningOf(c.text)
		switch {
		case m == name && fromForm, m < theWords && columnAt(columns, c.column).numbers():
		case m > best:
			named, first, best = []int{c.column}, c.text, m
		case m == best && heading(c.text) == heading(first) && !strings.Contains(c.text, "("):
			named = append(named, c.column)
		}
	}
	// In "Thing,German", the language is that of the translation.
	if best == language && meaningOf(header.first()) == unknown && columnAt(columns, header.cells[0].column).plain() {
		return []int{header.cells[0].column}
	}
	return named
}

func startsSmall(s string) bool {
	r, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLower(r)
}
