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

// columns holds those that have any cells, by index.
type columns map[int]column

func columnsOf(rows []row) columns {
	found := columns{}
	for _, r := range rows {
		for _, c := range r.cells {
			if c.column < maxColumns && len(found[c.column]) < sampleCells {
				found[c.column] = append(found[c.column], c.text)
			}
		}
	}
	return found
}

func (c column) distinct() (cells []string) {
	for _, s := range c {
		if !slices.Contains(cells, s) {
			cells = append(cells, s)
		}
	}
	return cells
}

// isNumbers allows for a stray cell, such as a "Total" at the end.
func (c column) isNumbers() bool {
	n := count(c, isNumber)
	return n >= minTableRows-1 && 10*n >= 9*(len(c)-1) && 4*n > 3*len(c)
}

// isNotes reports whether the column reads like categories or sentences.
func (c column) isNotes() bool {
	gaps := 0
	for _, s := range c {
		gaps += min(strings.Count(s, " "), 4)
	}
	return len(c) > minTableRows && (2*len(c.distinct()) <= len(c) || 2*gaps >= 5*len(c))
}

func (c column) isWords() bool { return len(c) > 0 && !c.isNumbers() && !c.isNotes() }

// repeatsForHints reports whether the column names each word in a few rows running, once for each of its hints.
// Categories are repeated too, but there are fewer of them, with more rows each.
func (c column) repeatsForHints() bool {
	words := len(c.distinct())
	return words >= 8 && words == len(slices.Compact(slices.Clone(c))) && 2*words <= len(c) && len(c) <= words*min(6, (words-1)/2)
}

// unlike reports whether two columns differ in script or in capitals, as two languages often do.
func (c column) unlike(other column) bool {
	latin := func(s string) bool { return unicode.Is(unicode.Latin, firstRune(s)) }
	scripts, cases := count(c, latin)-count(other, latin), count(c, startsSmall)-count(other, startsSmall)
	return 2*max(scripts, -scripts, cases) > max(len(c), len(other))
}

// isNumber also accepts dates, times and amounts: "3/1/2026 9:00:00 PM EST", "2026-03-01T09:00:00Z".
func isNumber(s string) bool {
	letters := count([]rune(s), unicode.IsLetter)
	timestamp := len(s) > 12 && strings.Contains(s, ":") && hasDigit(s[:1]) && 3*letters < len(s)
	return timestamp || letters == 0 && hasDigit(s) && !strings.Contains(s, "\u20e3")
}

func hasDigit(s string) bool { return strings.ContainsFunc(s, unicode.IsDigit) }

func startsSmall(s string) bool { return unicode.IsLower(firstRune(s)) }

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}
