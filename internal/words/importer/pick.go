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
func (r *reader) pick(t table) ([]cell, error) {
	t.dropFrame(&r.notes)
	tabular := t.header.cells != nil || linesUp(t.rows)
	if !tabular && !splitBlocks(t.rows) {
		return cellsOf(t.rows), nil
	}
	columns := columnsOf(t.rows)
	for at := range min(max(len(columns), t.header.width), maxColumns) {
		if c := (Column{at + 1, t.name(at), examples(columnAt(columns, at).distinct(), 3)}); c.Header != "" || c.Examples != "" {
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
	entries := t.take(wanted, columns, &r.notes)
	if len(entries) == 0 {
		return nil, ErrEmptyColumn.With(game.Details{Word: cmp.Or(t.name(wanted[0]), strconv.Itoa(wanted[0]+1))})
	}
	return entries, nil
}

// dropFrame removes the rows that stand round the words: labels, titles, the header and a sum.
func (t *table) dropFrame(notes *report) {
	if t.header.cells != nil {
		return // The format named the columns itself.
	}
	rows := dropLabels(t.rows, notes)
	if at := findHeader(rows); at >= 0 {
		t.header, t.rows = rows[at], dropHeadings(rows, at+1, notes)
	} else {
		t.rows = dropHeadings(rows, titleRows(rows), notes)
	}
	if last := len(t.rows) - 1; last > 0 && isTotal(t.rows[last]) && (t.header.cells != nil || linesUp(t.rows)) {
		dropHeadings(t.rows[last:], 1, notes)
		t.rows = t.rows[:last]
	}
}

func isTotal(r row) bool {
	return r.parted() && slices.Contains([]string{"total", "sum", "summe", "gesamt"}, heading(r.first())) &&
		all(r.cells[1:], func(c cell) bool { return isNumber(c.text) })
}

// linesUp reports whether rows with no header are a table.
func linesUp(rows []row) bool {
	return count(rows, row.parted) >= 2 && rows[0].width <= maxColumns &&
		4*count(rows, func(r row) bool { return r.width == rows[0].width && !r.labelled }) >= 3*len(rows)
}

// splitBlocks finds blocks of lines, such as a word above its hints, and moves all but each block's first line to a second
// column. Blocks are indented, or of one size with gaps between. They may as well be a category above its words.
func splitBlocks(rows []row) bool {
	if len(rows) == 0 || slices.ContainsFunc(rows, row.parted) {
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
func (t table) guess(columns []column) []int {
	if named := namedColumns(t.header, columns); named != nil {
		return named
	}
	var plain, numbers, others []int
	for at, c := range columns {
		switch unnamed := meaningOf(t.name(at)) == unknown; {
		case len(c) == 0:
		case c.numbers():
			numbers = append(numbers, at)
		case unnamed && plain == nil && c.repeatsForHints():
			return []int{at}
		case c.notes(), !unnamed:
			others = append(others, at)
		default:
			plain = append(plain, at)
		}
	}
	// Two columns are two languages, unless somebody typed two words to a line. More are a grid to be played whole.
	translated := len(plain) == 2 && len(numbers) < 2 && len(t.rows) >= minTableRows &&
		(!t.rows[0].typed() || columns[plain[0]].unlike(columns[plain[1]]))
	switch {
	case plain == nil && numbers != nil && others != nil:
		return others[:1]
	case plain != nil && (others != nil || numbers != nil && t.header.cells != nil || translated):
		return plain[:1]
	}
	return plain
}

// take returns the cells of the wanted columns, and notes the rest.
func (t table) take(wanted []int, columns []column, notes *report) (entries []cell) {
	var numbers [maxColumns + 1]bool
	for at, c := range columns {
		numbers[at] = c.numbers()
		if header := t.name(at); header != "" && len(c) > 0 && !numbers[at] && !slices.Contains(wanted, at) {
			notes.note(OtherColumn, header)
		}
	}
	for _, c := range cellsOf(t.rows) {
		switch {
		case slices.Contains(wanted, c.column):
			entries = append(entries, c)
		case numbers[min(c.column, maxColumns)]:
			notes.note(DroppedNumbers, c.text)
		default:
			notes.note(DroppedColumn, c.text)
		}
	}
	if columnAt(columns, wanted[0]).repeatsForHints() {
		return slices.Compact(entries) // These repeats are the table's layout, and deserve no remark.
	}
	return entries
}
