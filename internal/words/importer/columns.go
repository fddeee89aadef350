package importer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	minTableRows = 4   // how many rows it takes for a column's pattern to be more than chance
	sampleCells  = 200 // how many cells of a column show its pattern
	maxColumns   = 64  // lines with more cells are just long lines of words
)

// column is the first cells of a table's column.
type column []string

func columnsOf(rows []row) (columns []column) {
	for _, r := range rows {
		for _, c := range r.cells {
			for c.column >= len(columns) && len(columns) < maxColumns {
				columns = append(columns, nil)
			}
			if c.column < maxColumns && len(columns[c.column]) < sampleCells {
				columns[c.column] = append(columns[c.column], c.text)
			}
		}
	}
	return columns
}

func columnAt(columns []column, at int) column {
	if at < len(columns) {
		return columns[at]
	}
	return nil
}

func (c column) distinct() (cells []string) {
	for _, s := range c {
		if !slices.Contains(cells, s) {
			cells = append(cells, s)
		}
	}
	return cells
}

// numbers allows for a stray cell, such as the "Total" below.
func (c column) numbers() bool {
	n := count(c, isNumber)
	return n >= minTableRows-1 && 10*n >= 9*(len(c)-1) && 4*n > 3*len(c)
}

// notes reports whether the column reads like categories or sentences.
func (c column) notes() bool {
	spaces := 0
	for _, s := range c {
		spaces += min(strings.Count(s, " "), 4)
	}
	return len(c) > minTableRows && (2*len(c.distinct()) <= len(c) || 2*spaces >= 5*len(c))
}

// repeatsForHints reports whether the column names each word in a few rows running, once for each of its hints.
// Categories are repeated too, but there are fewer of them, with more rows each.
func (c column) repeatsForHints() bool {
	words := len(c.distinct())
	return words >= 8 && words == len(slices.Compact(slices.Clone(c))) && 2*words <= len(c) && len(c) <= words*min(6, (words-1)/2)
}

// plain reports whether the column could be words to play.
func (c column) plain() bool { return len(c) > 0 && !c.numbers() && !c.notes() }

// unlike reports whether two columns are written differently, as two languages often are.
func (c column) unlike(other column) bool {
	latin := func(s string) bool { r, _ := utf8.DecodeRuneInString(s); return unicode.Is(unicode.Latin, r) }
	scripts, cases := count(c, latin)-count(other, latin), count(c, startsSmall)-count(other, startsSmall)
	return 2*max(scripts, -scripts, cases) > max(len(c), len(other))
}

// isNumber also accepts dates, times and amounts: "3/1/2026 9:00:00 PM EST", "2026-03-01T09:00:00Z".
func isNumber(s string) bool {
	letters := count([]rune(s), unicode.IsLetter)
	moment := len(s) > 12 && strings.Contains(s, ":") && s[0] >= '0' && s[0] <= '9' && 3*letters < len(s)
	return moment || letters == 0 && hasDigit(s) && !strings.Contains(s, "\u20e3")
}

func hasDigit(s string) bool { return strings.ContainsFunc(s, unicode.IsDigit) }
