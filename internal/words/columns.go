package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// minTableRows is how many rows it takes for a column's pattern to be more than chance.
	minTableRows = 4
	// sampleCells is how many cells of a column show its pattern.
	sampleCells = 200
	// Lines with more cells than maxColumns are just long lines of words.
	maxColumns = 64
)

// column sums up the first cells of a table's column.
type column struct {
	cells    int
	figures  int // cells that are numbers
	digits   int // cells with a digit
	spaces   int
	small    int // cells that begin with a small letter
	latin    int // cells that begin with a Latin letter
	distinct []string
}

func columnsOf(rows []row) (columns []column) {
	for _, r := range rows {
		for _, c := range r.cells {
			if c.column >= maxColumns {
				break
			}
			for c.column >= len(columns) {
				columns = append(columns, column{})
			}
			if columns[c.column].cells < sampleCells {
				columns[c.column].add(c.text)
			}
		}
	}
	return columns
}

func columnAt(columns []column, at int) column {
	if at < len(columns) {
		return columns[at]
	}
	return column{}
}

func (c *column) add(s string) {
	first, _ := utf8.DecodeRuneInString(s)
	c.cells++
	c.spaces += min(strings.Count(s, " "), 4)
	c.figures += count(isNumber(s))
	c.digits += count(strings.ContainsFunc(s, unicode.IsDigit))
	c.small += count(unicode.IsLower(first))
	c.latin += count(unicode.Is(unicode.Latin, first))
	if !slices.Contains(c.distinct, s) {
		c.distinct = append(c.distinct, s)
	}
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// numbers allows for a stray cell, such as the "Total" below.
func (c column) numbers() bool {
	return c.figures >= minTableRows-1 && 10*c.figures >= 9*(c.cells-1) && 4*c.figures > 3*c.cells
}

// notes reports whether the column reads like categories or sentences.
func (c column) notes() bool {
	return c.cells > minTableRows && (2*len(c.distinct) <= c.cells || 2*c.spaces >= 5*c.cells)
}

// plain reports whether the column could be words to play.
func (c column) plain() bool { return c.cells > 0 && !c.numbers() && !c.notes() }

// unlike reports whether two columns are written differently, as two languages often are.
func (c column) unlike(other column) bool {
	apart := func(a, b int) bool { return 2*max(a-b, b-a) > max(c.cells, other.cells) }
	return apart(c.latin, other.latin) || apart(c.small, min(c.small, other.small))
}

// isNumber also accepts dates, times and amounts.
func isNumber(s string) bool {
	if len(s) > 12 { // "3/1/2026 9:00:00 PM EST", "2026-03-01T09:00:00Z"
		letters := 0
		for _, r := range s {
			letters += count(unicode.IsLetter(r))
		}
		if strings.Contains(s, ":") && s[0] >= '0' && s[0] <= '9' && 3*letters < len(s) {
			return true
		}
	}
	return !strings.ContainsFunc(s, unicode.IsLetter) && strings.ContainsFunc(s, unicode.IsDigit) && !strings.Contains(s, "\u20e3")
}
