package words

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"hushword/internal/game"
)

// table is rows whose cells line up.
type table struct {
	header  row // with no cells if there is none
	rows    []row
	columns []column
}

// played returns the cells that are words, without titles, headers and the other columns of a table.
func (r *reader) played(rows []row, chosen int) ([]cell, error) {
	var t table
	if at := findHeader(rows); at >= 0 {
		t.header, t.rows = rows[at], dropHeadings(rows, at+1, &r.notes)
	} else {
		t.rows = dropHeadings(rows, titleRows(rows), &r.notes)
	}
	if t.header.cells == nil && !linesUp(t.rows) {
		return cellsOf(t.rows), nil
	}
	if last := len(t.rows) - 1; last > 0 && isTotal(t.rows[last]) {
		dropHeadings(t.rows[last:], 1, &r.notes)
		t.rows = t.rows[:last]
	}
	t.columns = columnsOf(t.rows)
	r.Columns = t.describe()

	var wanted []int
	switch {
	case chosen == 0:
		wanted = t.guess()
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
	entries := t.take(wanted, &r.notes)
	if len(entries) == 0 {
		return nil, ErrEmptyColumn.With(game.Details{Word: cmp.Or(t.name(wanted[0]), strconv.Itoa(wanted[0]+1))})
	}
	return entries, nil
}

// linesUp reports whether rows with no header are a table.
func linesUp(rows []row) bool {
	if len(rows) < 2 {
		return false
	}
	width := rows[0].width
	var even, several int
	for _, r := range rows {
		even += count(r.width == width && !r.labelled)
		several += count(len(r.cells) > 1)
	}
	return width <= maxColumns && several >= 2 && 4*even >= 3*len(rows)
}

// isTotal reports whether r is the sum under a table.
func isTotal(r row) bool {
	return slices.Contains([]string{"total", "sum", "summe", "gesamt"}, heading(r.cells[0].text)) && len(r.cells) > 1 &&
		all(r.cells[1:], func(c cell) bool { return isNumber(c.text) })
}

func cellsOf(rows []row) []cell {
	n := 0
	for _, r := range rows {
		n += len(r.cells)
	}
	cells := make([]cell, 0, n)
	for _, r := range rows {
		cells = append(cells, r.cells...)
	}
	return cells
}

// name returns what the header calls a column, if anything.
func (t table) name(column int) string {
	if at := slices.IndexFunc(t.header.cells, func(c cell) bool { return c.column == column }); at >= 0 {
		return example(t.header.cells[at].text)
	}
	return ""
}

func (t table) describe() (columns []Column) {
	const shown = 3
	for at := range min(max(len(t.columns), t.header.width), maxColumns) {
		cells := columnAt(t.columns, at).distinct
		var examples []string
		for _, s := range cells[:min(len(cells), shown)] {
			examples = append(examples, example(s))
		}
		if header := t.name(at); header != "" || examples != nil {
			columns = append(columns, Column{Number: at + 1, Header: header, Examples: strings.Join(examples, ", ")})
		}
	}
	return columns
}

// guess returns the columns to play when nobody has chosen, or nil for all.
func (t table) guess() []int {
	if named := namedColumns(t.header, t.columns); named != nil {
		return named
	}
	var plain []int
	var numbers, others int
	for at, c := range t.columns {
		switch {
		case c.cells == 0:
		case c.numbers():
			numbers++
		case c.notes(), meaningOf(t.name(at)) != unknown:
			others++
		default:
			plain = append(plain, at)
		}
	}
	switch {
	case len(plain) == 0 && numbers > 0 && others > 0:
		return []int{slices.IndexFunc(t.columns, func(c column) bool { return c.cells > 0 && !c.numbers() })}
	case len(plain) == 0:
		return nil
	// A table of facts, or of two languages. More columns of words than that are a grid to be played whole.
	case others > 0, numbers > 0 && t.header.cells != nil, numbers < 2 && len(plain) == 2 && t.translates(plain[0], plain[1]):
		return plain[:1]
	}
	return plain
}

// translates spares a list that somebody typed with two words to a line.
func (t table) translates(first, second int) bool {
	return len(t.rows) >= minTableRows && (!t.rows[0].typed() || t.columns[first].unlike(t.columns[second]))
}

// take returns the cells of the wanted columns, and notes the rest.
func (t table) take(wanted []int, notes *report) []cell {
	for at, c := range t.columns {
		if header := t.name(at); header != "" && c.cells > 0 && !c.numbers() && !slices.Contains(wanted, at) {
			notes.note(OtherColumn, header)
		}
	}
	entries := make([]cell, 0, len(t.rows))
	for _, r := range t.rows {
		for _, c := range r.cells {
			switch {
			case slices.Contains(wanted, c.column):
				entries = append(entries, c)
			case columnAt(t.columns, c.column).numbers():
				notes.note(DroppedNumbers, c.text)
			default:
				notes.note(DroppedColumn, c.text)
			}
		}
	}
	return entries
}
