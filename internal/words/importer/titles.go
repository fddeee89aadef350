package importer

import (
	"slices"
	"strings"
)

const maxTitleRows = 4

// dropHeadings notes the first n rows as titles or headers, and returns the others.
func dropHeadings(rows []row, n int, notes *report) []row {
	for _, r := range rows[:n] {
		var texts []string
		for _, c := range r.cells {
			texts = append(texts, c.text)
		}
		notes.note(DroppedHeading, strings.Join(texts, " "))
	}
	return rows[n:]
}

func isLabel(s string) bool { return strings.HasSuffix(s, ":") || strings.HasSuffix(s, "：") }

// dropLabels removes the "Animals:" from above a group of lines, or from the start of one.
func dropLabels(rows []row, notes *report) []row {
	several := count(rows, row.parted)
	labelled := count(rows, func(r row) bool { return r.parted() && strings.Contains(r.first(), ": ") })
	kept := rows[:0]
	for _, r := range rows {
		first := &r.cells[0]
		label, rest, ok := strings.Cut(first.text, ": ")
		switch {
		case first.quoted:
		case r.parted() && all(r.cells, func(c cell) bool { return isLabel(c.text) }): // a header: "Name:,Word:"
		case isLabel(first.text):
			notes.note(DroppedHeading, first.text)
			r.cells = r.cells[1:]
		// One such line alone may be "Mission: Impossible, Jaws".
		case ok && r.parted() && !isNumber(label) && (labelled > 1 && 2*labelled > several || namesList(label)):
			notes.note(DroppedHeading, label+":")
			first.text, r.labelled = rest, true
		}
		if len(r.cells) > 0 {
			kept = append(kept, r)
		}
	}
	return kept
}

// listHeading counts the rows up to a "Words" that stands alone above a list.
func listHeading(rows []row) int {
	for at, r := range rows[:max(0, min(len(rows)-1, maxTitleRows+1))] {
		c := r.cells[0]
		if r.parted() || c.literal {
			break
		}
		// Among other words in small letters, or further down, "name" is one of them.
		// So is "Word 1" above "Word 2".
		next := rows[at+1].first()
		chance := meaningOf(c.text) == name && startsSmall(c.text) && startsSmall(next) ||
			heading(c.text) == heading(next) && strings.ContainsAny(c.text, "0123456789")
		if at == 0 && isListHeading(c.text) && !chance ||
			at > 0 && rows[at-1].gap && isListHeading(c.text) && strings.HasPrefix(heading(c.text), "word") {
			return at + 1
		}
	}
	return 0
}

// titleRows counts the lines at the top that stand apart from the list below them.
func titleRows(rows []row) int {
	if top := listHeading(rows); top > 0 {
		return top
	}
	top := 0
	for top < min(len(rows)-1, maxTitleRows) && len(rows[top].cells) == 1 && !rows[top].cells[0].literal && !rows[top].marked() {
		top++
	}
	if top == 0 {
		return 0
	}
	last, body := rows[top-1], rows[top:]
	if len(body) >= 2 && top < maxTitleRows {
		marked := all(body, row.marked)
		table := all(body[:len(body)-1], func(r row) bool { return r.parted() && r.width == body[0].width })
		if marked || table && (last.gap || last.width == body[0].width) {
			return top
		}
	}
	first := rows[0]
	title := heading(first.first())
	// The only blank line in the file comes after a phrase or two.
	if at := slices.IndexFunc(rows, func(r row) bool { return r.gap }); at >= 0 && at < top && len(rows)-at > minTableRows &&
		all(rows[:at+1], func(r row) bool { return strings.Contains(r.first(), " ") }) &&
		all(rows[at+1:len(rows)-1], func(r row) bool { return !r.gap }) {
		return at + 1
	}
	apart := first.gap || rows[1].parted()
	if first.ruled && !rows[1].ruled ||
		namesList(title) && (strings.Contains(title, "word list") || apart && strings.Contains(title, " ")) {
		return 1
	}
	return 0
}

// marked reports whether the row begins with a bullet or a number.
func (r row) marked() bool { return hasMarker(strings.ReplaceAll(r.raw, "\t", " ")) }
