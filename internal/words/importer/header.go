package importer

import (
	"slices"
	"strings"
)

// findHeader returns the index of the row that names a table's columns, or -1. Titles may come first.
func (t table) findHeader() int {
	for at, r := range t.rows[:min(len(t.rows), maxTitleRows+1)] {
		if t.isHeader(at) {
			// A spreadsheet may have a row of group names above the columns' own.
			if at+2 < len(t.rows) && r.bestMeaning() < aboutWords && t.rows[at+1].bestMeaning() >= aboutWords && t.isHeader(at+1) {
				return at + 1
			}
			return at
		}
		if r.isSplit() && !r.gap && at+1 < len(t.rows) && len(r.cells) >= len(t.rows[at+1].cells) {
			break
		}
	}
	return -1
}

func (r row) bestMeaning() (best meaning) {
	for _, c := range r.cells[:min(len(r.cells), maxColumns)] {
		best = max(best, meaningOf(c.text))
	}
	return best
}

func isLanguage(c cell) bool { return meaningOf(c.text) == aLanguage }

// isHeader reports whether a row looks unlike the rows below it, or has the names of columns.
// Names count for less in a typed list, since "name, date, train" are three good words.
func (t table) isHeader(at int) bool {
	r, body := t.rows[at], t.rows[at+1:]
	if r.width == 1 || len(r.cells) > maxColumns || slices.ContainsFunc(r.cells, func(c cell) bool { return isNumber(c.text) }) {
		return false
	}
	columns, best := columnsOf(body[:min(len(body), 10*sampleCells)]), r.bestMeaning()
	overIndex := r.cells[0].column > 0 && columns[0].isNumbers() // Data frames are saved with no name above their row numbers.
	overNumbers := slices.ContainsFunc(r.cells, func(c cell) bool { return columns[c.column].isNumbers() })
	overNotes := slices.ContainsFunc(r.cells, func(c cell) bool {
		return columns[c.column].isNotes() || len(columns[c.column]) == 0 && len(body) > 1 && meaningOf(c.text) != unknown
	})
	capitals := all(r.cells, func(c cell) bool { return !startsSmall(c.text) })
	overSmall := capitals && len(body) >= minTableRows-1 && all(body, func(r row) bool { return startsSmall(r.first()) })
	unknowns := count(r.cells, func(c cell) bool { return meaningOf(c.text) == unknown })
	switch {
	case !r.isSplit():
		return overIndex
	case len(body) == 0: // Nobody has filled the table in.
		return at == 0 && unknowns == 0 && best >= aboutWords && !all(r.cells, func(c cell) bool { return meaningOf(c.text) >= aboutWords })
	case r.underlined, overIndex, overNumbers, overSmall:
		return true
	case best == aLanguage && slices.ContainsFunc(body[0].cells, func(c cell) bool { return isLanguage(c) && len(c.text) > 3 }):
		return false // It is a list of languages.
	case best >= aboutWords, slices.ContainsFunc(r.cells, isLanguage) && (unknowns == 0 || len(r.cells) == 2):
		return unknowns == 0 || overNotes || !t.typed && (capitals || len(r.cells) == 2)
	}
	return unknowns == 0 && (overNotes || !t.typed) || unknowns == 1 && overNotes && best > formField
}

// namedColumns returns the columns that the header gives to the words: "Word", or "Word 1" and "Word 2".
func (t table) namedColumns(columns columns) (named []int) {
	fromForm := slices.ContainsFunc(t.header.cells, func(c cell) bool { return meaningOf(c.text) == formField })
	best, first := formField, ""
	for _, c := range t.header.cells {
		switch m := meaningOf(c.text); {
		case m == aName && fromForm, m < theWords && columns[c.column].isNumbers():
		case m > best:
			named, first, best = []int{c.column}, c.text, m
		case m == best && heading(c.text) == heading(first) && !strings.Contains(c.text, "("):
			named = append(named, c.column)
		}
	}
	// In "Thing,German", the language is that of the translation.
	if best == aLanguage && meaningOf(t.header.first()) == unknown && columns[t.header.cells[0].column].isWords() {
		return []int{t.header.cells[0].column}
	}
	return named
}
