package importer

import (
	"slices"
	"strings"
)

const maxTitleRows = 4

// dropHeadings removes some rows, and notes them as titles or headers.
func (t *table) dropHeadings(from, to int) {
	for _, r := range t.rows[from:to] {
		var texts []string
		for _, c := range r.cells {
			texts = append(texts, c.text)
		}
		t.remarks.note(DroppedHeading, strings.Join(texts, " "))
	}
	t.rows = slices.Delete(t.rows, from, to)
}

func isLabel(s string) bool { return strings.HasSuffix(s, ":") || strings.HasSuffix(s, "：") }

// dropLabels removes the "Animals:" from above a group of lines, or from the start of one.
func (t *table) dropLabels() {
	// One line with a colon may be "Mission: Impossible, Jaws", so most must have one.
	labelled := count(t.rows, func(r row) bool { return r.isSplit() && strings.Contains(r.first(), ": ") })
	usual := 2*labelled > max(2, count(t.rows, row.isSplit))
	for i, r := range t.rows {
		label, rest, found := strings.Cut(r.first(), ": ")
		switch {
		case r.cells[0].quoted:
		case r.isSplit() && all(r.cells, func(c cell) bool { return isLabel(c.text) }): // a header: "Name:,Word:"
		case isLabel(r.first()):
			t.remarks.note(DroppedHeading, r.first())
			t.rows[i].cells = r.cells[1:]
		case found && r.isSplit() && !isNumber(label) && (usual || listNameRE.MatchString(label)):
			t.remarks.note(DroppedHeading, label+":")
			r.cells[0].text, t.rows[i].labelled = rest, true
		}
	}
	t.rows = slices.DeleteFunc(t.rows, func(r row) bool { return len(r.cells) == 0 })
}

// titleRows counts the lines at the top that name the list, or are laid out unlike the rest of it.
func titleRows(rows []row) (n int) {
	for at, r := range rows[:max(0, min(len(rows)-1, maxTitleRows))] {
		if r.isSplit() || r.cells[0].literal || r.hasMarker() {
			break
		}
		if (at == 0 || rows[at-1].gap && meaningOf(r.first()) == theWords) && namesList(r, rows[at+1]) || standsApart(rows[:at+1], rows[at+1:]) {
			n = at + 1
		}
	}
	return n
}

// namesList reports whether a line is like "Words" or "Our party words".
func namesList(r, next row) bool {
	name := heading(r.first())
	switch meanings[name] {
	case theWords:
		return name != heading(next.first()) || !hasDigit(r.first()) // "Word 1" above "Word 2" is an entry.
	case aName:
		return !startsSmall(r.first()) || !startsSmall(next.first()) // So is "name" among other small words.
	}
	return listNameRE.MatchString(name) && (strings.Contains(name, "word list") || strings.Contains(name, " ") && (r.gap || next.isSplit()))
}

// standsApart reports whether all of the body has a layout that the top lacks.
func standsApart(top, body []row) bool {
	last, inner := top[len(top)-1], body[:len(body)-1]
	bulleted := len(body) >= 2 && all(body, row.hasMarker)
	tabular := len(body) >= 2 && (last.gap || last.width == body[0].width) &&
		all(inner, func(r row) bool { return r.isSplit() && r.width == body[0].width })
	unbroken := len(body) >= minTableRows && last.gap && all(inner, func(r row) bool { return !r.gap }) &&
		all(top, func(r row) bool { return strings.Contains(r.first(), " ") })
	return bulleted || tabular || unbroken || len(top) == 1 && last.underlined && !body[0].underlined
}

func (r row) hasMarker() bool { return hasMarker(strings.ReplaceAll(r.raw, "\t", " ")) }
