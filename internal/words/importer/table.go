package importer

import (
	"slices"

	"hushword/internal/text"
)

// table is what every format is read into. A plain list is a table of one column.
type table struct {
	header  row // has no cells if there is none, or it is yet to be found among the rows
	rows    []row
	typed   bool // a person wrote the rows, with a comma and a space between entries
	remarks remarks

	cells, bytes int // counted towards the limits
}

// row is a line that holds something.
type row struct {
	cells []cell // never empty, and without the blank ones
	width int    // how many columns, blank ones included

	// The rest is layout, which helps to tell titles and headers from words.
	raw        string
	delimiters string // those between its cells, each once
	indented   bool
	labelled   bool // it began with a label, such as "Animals:"
	underlined bool // a line such as "-----" follows
	gap        bool // a blank line follows
}

type cell struct {
	text    string
	column  int
	quoted  bool // the text is one entry, whatever delimiters it holds
	literal bool // the text is neither a marker nor a heading, whatever it looks like
}

// add appends a row, or notes a gap if it is blank.
func (t *table) add(r row) error {
	for _, c := range r.cells {
		t.cells, t.bytes = t.cells+1, t.bytes+len(c.text)
	}
	if t.cells > maxCells || t.bytes > maxText {
		return errTooMany
	}
	if len(r.cells) > 0 {
		t.rows = append(t.rows, r)
	} else if len(t.rows) > 0 {
		t.rows[len(t.rows)-1].gap = true
	}
	return nil
}

// add fills the row's next column. The bullet or number that a word processor puts before a tab counts as blank.
func (r *row) add(c cell, beforeTab bool) {
	c.text, c.column = text.Clean(c.text), r.width
	r.width++
	blank := c.text == "" || !c.quoted && loneMarkerRE.MatchString(c.text) && (beforeTab || !isSymbol(c.text))
	if !blank && len(r.cells) <= maxCells {
		r.cells = append(r.cells, c)
	}
}

// verbatim is a string of JSON or code, which needs no guessing.
func verbatim(s string) cell { return cell{text: s, quoted: true, literal: true} }

func (r row) first() string { return r.cells[0].text }

// isSplit reports whether the row has several cells.
func (r row) isSplit() bool { return len(r.cells) > 1 }

func cellsOf(rows []row) (cells []cell) {
	for _, r := range rows {
		cells = append(cells, r.cells...)
	}
	return cells
}

func count[T any](items []T, ok func(T) bool) (n int) {
	for _, item := range items {
		if ok(item) {
			n++
		}
	}
	return n
}

func most[T any](items []T, ok func(T) bool) bool { return 2*count(items, ok) > len(items) }

func all[T any](items []T, ok func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !ok(item) })
}
