package importer

import (
	"cmp"
	"slices"
	"strconv"

	"hushword/internal/game"
)

// Column describes one column of a table, for somebody who has to pick one. Rooms store it.
type Column struct {
	Number   int    // from 1
	Header   string // empty if the table has none
	Examples string // the first few cells, with commas between
}

// pick returns the cells that are words, without titles, headers and the other columns of a table.
func (r *reader) pick(t *table) ([]cell, error) {
	if t.header.cells == nil { // JSON names its columns itself.
		t.dropFrame()
	}
	tabular := t.isTabular()
	if !tabular && !t.splitBlocks() {
		return cellsOf(t.rows), nil
	}
	columns := columnsOf(t.rows)
	for at := range maxColumns {
		if c := (Column{at + 1, t.name(at), examples(columns[at].distinct(), 3)}); c.Header != "" || c.Examples != "" {
			r.Columns, r.Layout = append(r.Columns, c), r.Layout+c.Header+"\t"
		}
	}

	var wanted []int // nil for all
	switch chosen := r.choices.Column; {
	case chosen == 0, r.choices.Layout != "" && r.choices.Layout != r.Layout:
		if tabular {
			wanted = t.guess(columns)
		}
	case chosen == EveryColumn:
	case !slices.ContainsFunc(r.Columns, func(c Column) bool { return c.Number == chosen }):
		return nil, ErrNoColumn.With(game.Details{N: chosen})
	default:
		wanted = []int{chosen - 1}
	}
	if wanted == nil || len(wanted) == len(r.Columns) {
		r.Column = EveryColumn
		return cellsOf(t.rows), nil
	}
	if len(wanted) == 1 {
		r.Column = wanted[0] + 1
	}
	entries := t.take(wanted, columns)
	if len(entries) == 0 {
		return nil, ErrEmptyColumn.With(game.Details{Word: cmp.Or(t.name(wanted[0]), strconv.Itoa(wanted[0]+1))})
	}
	return entries, nil
}

// dropFrame removes the rows around the words: labels, titles, the header and a sum.
func (t *table) dropFrame() {
	t.dropLabels()
	if at := t.findHeader(); at >= 0 {
		t.header = t.rows[at]
		t.dropHeadings(0, at+1)
	} else {
		t.dropHeadings(0, titleRows(t.rows))
	}
	if last := len(t.rows) - 1; last > 0 && isTotal(t.rows[last]) && t.isTabular() {
		t.dropHeadings(last, last+1)
	}
}

func isTotal(r row) bool {
	return r.isSplit() && slices.Contains([]string{"total", "sum", "summe", "gesamt"}, heading(r.first())) &&
		all(r.cells[1:], func(c cell) bool { return isNumber(c.text) })
}

// isTabular reports whether the rows have columns: there is a header, or three rows in four have one width.
func (t table) isTabular() bool {
	return t.header.cells != nil || count(t.rows, row.isSplit) >= 2 && t.rows[0].width <= maxColumns &&
		4*count(t.rows, func(r row) bool { return r.width == t.rows[0].width && !r.labelled }) >= 3*len(t.rows)
}

// splitBlocks finds blocks of lines, such as a word above its hints, and moves all but each block's first line to a second
// column. Blocks are indented, or of one size with gaps between. They may as well be a category above its words.
func (t table) splitBlocks() bool {
	rows := t.rows
	if len(rows) == 0 || slices.ContainsFunc(rows, row.isSplit) {
		return false
	}
	size := 1 + slices.IndexFunc(rows, func(r row) bool { return r.gap })
	indented := !rows[0].indented && 2*count(rows, func(r row) bool { return r.indented }) >= len(rows)
	if indented && count(rows, func(r row) bool { return !r.indented }) < 2 || !indented && (size < 2 || len(rows) < minTableRows*size) {
		return false
	}
	for i, r := range rows[:len(rows)-1] {
		if !indented && r.gap != ((i+1)%size == 0) {
			return false
		}
	}
	for i, r := range rows {
		if r.cells[0].column = 0; indented && r.indented || !indented && i%size > 0 {
			r.cells[0].column = 1
		}
	}
	return true
}

// name returns what the header calls a column, if anything.
func (t table) name(column int) string {
	if at := slices.IndexFunc(t.header.cells, func(c cell) bool { return c.column == column }); at >= 0 {
		return example(t.header.cells[at].text)
	}
	return ""
}

// guess returns the columns to play when nobody has chosen, or nil for all.
func (t table) guess(columns columns) []int {
	if named := t.namedColumns(columns); named != nil {
		return named
	}
	var words, numbers, others []int
	for at := range maxColumns {
		c := columns[at]
		switch unnamed := meaningOf(t.name(at)) == unknown; {
		case len(c) == 0:
		case c.isNumbers():
			numbers = append(numbers, at)
		case unnamed && words == nil && c.repeatsForHints():
			return []int{at}
		case c.isNotes(), !unnamed:
			others = append(others, at)
		default:
			words = append(words, at)
		}
	}
	// Two columns are two languages, unless somebody typed two words to a line. More are a grid to be played whole.
	translated := len(words) == 2 && len(numbers) < 2 && len(t.rows) >= minTableRows &&
		(!t.typed || columns[words[0]].unlike(columns[words[1]]))
	switch {
	case words == nil && numbers != nil && others != nil:
		return others[:1]
	case words != nil && (others != nil || numbers != nil && t.header.cells != nil || translated):
		return words[:1]
	}
	return words
}

// take returns the cells of the wanted columns, and notes the rest.
func (t *table) take(wanted []int, columns columns) (entries []cell) {
	var numbers [maxColumns + 1]bool
	for at := range maxColumns {
		c := columns[at]
		numbers[at] = c.isNumbers()
		if header := t.name(at); header != "" && len(c) > 0 && !numbers[at] && !slices.Contains(wanted, at) {
			t.remarks.note(OtherColumn, header)
		}
	}
	for _, c := range cellsOf(t.rows) {
		switch {
		case slices.Contains(wanted, c.column):
			entries = append(entries, c)
		case numbers[min(c.column, maxColumns)]:
			t.remarks.note(DroppedNumbers, c.text)
		default:
			t.remarks.note(DroppedColumn, c.text)
		}
	}
	if columns[wanted[0]].repeatsForHints() {
		return slices.Compact(entries) // These repeats are the table's layout, and deserve no remark.
	}
	return entries
}
