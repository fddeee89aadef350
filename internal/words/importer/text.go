package importer

import (
	"errors"
	"html"
	"slices"
	"strings"
)

var (
	// Entities are named one by one, since "R&D;" is just an entry before a semicolon.
	entityRE   = pattern(`&(?:nbsp|amp|quot|apos|[lr]squo|szlig|#\d{2,6}|#x[[:xdigit:]]{2,5}|[a-zA-Z](?:acute|grave|circ|uml|tilde|cedil));`)
	tagRE      = pattern(`</?(?i:b|i|u|em|strong|span|a)(?: [^<>\n]*)?>`)
	declaredRE = pattern(`^"?(?i:sep)=([\t,;|])[^\pL\n]*(?m:$)`) // Excel's first line, "sep=;"
	// A comment is not "#1 Apple", the keycap emoji or the header "#,Word".
	commentRE = pattern(`^(?://|#(?:$|[^\p{Nd}\t,;|，、､،；؛•\x{fe0f}\x{20e3}]))`)
)

// readText reads plain text, which a program may have saved as CSV or a person may have typed.
func (r *reader) readText(s string) (table, error) {
	s = strings.ReplaceAll("\n"+withoutHTML(withoutBrackets(s)), "\no\t", "\n")[1:] // "o" is Word's second-level bullet.
	separators, known := anyMark, false
	if m := declaredRE().FindStringSubmatch(s); m != nil {
		separators, known, s = markOf(rune(m[1][0])), true, s[len(m[0]):]
		if separators == comma {
			separators |= thousands
		}
	}
	if chosen := r.choices.Separator; slices.Contains(AllSeparators, chosen) {
		separators, known, r.Separators = chosen.marks(), true, possibleSeparators(s, chosen)
	}
	t, err := split(s, separators, !known, &r.notes)
	if known {
		r.Separator = separatorNamed(separators)
	} else if err == nil && r.doubtsSeparator(t.rows) {
		r.Separators = possibleSeparators(s, r.Separator)
	}
	settleQuotes(t.rows)
	return t, err
}

// split cuts text at the given separators. If it may guess, it passes over those that turn out to be part of an entry.
func split(s string, separators marks, guess bool, notes *report) (table, error) {
	for _, separator := range "\t;|," {
		if markOf(separator)&separators == 0 {
			continue
		}
		if t, comments, err := readCSV(s, separator); !errors.Is(err, errOtherFormat) {
			*notes = comments
			return t, err
		}
	}
	t, times, err := readTyped(s, separators, notes)
	if err != nil || !guess {
		return t, err
	}
	if inside := marksInEntries(t.rows, times); inside != 0 {
		t, _, err = readTyped(s, separators&^inside, new(report))
	}
	joinShortLines(t.rows)
	return t, err
}

// doubtsSeparator records which separator was used, and reports whether the writer may have meant another.
func (r *reader) doubtsSeparator(rows []row) (doubt bool) {
	var used marks
	for _, row := range rows {
		used |= row.between
		for _, c := range row.cells {
			if _, _, kind := nextMark(c.text, 0, anyMark&^thousands); kind != 0 && !c.quoted {
				r.notes.note(KeptWhole, c.text)
				doubt = true
			}
		}
	}
	r.Separator = separatorNamed(used)
	most := func(ok func(row) bool) bool { return 2*count(rows, ok) > len(rows) }
	mixed := used != 0 && (most(func(r row) bool { return r.width == 1 }) || r.Separator == "" && used != bar)
	pairs := len(rows) > 1 && all(rows, func(r row) bool { return len(r.cells) == 2 && r.typed() }) // "Paris, Texas"
	wordy := most(func(r row) bool { return r.width == 1 && !r.cells[0].quoted && strings.Count(r.raw, " ") >= 3 })
	return doubt || mixed || pairs || wordy
}

// skips reports whether a trimmed line is blank, a rule or a comment, and notes what that says of the row above.
func (t *table) skips(line string, comments *report) bool {
	above := &row{}
	if len(t.rows) > 0 {
		above = &t.rows[len(t.rows)-1]
	}
	switch {
	case line == "", strings.HasPrefix(line, "```"):
		above.gap = true
	case len(line) >= 3 && strings.Trim(line, "-=_*~|:+ ") == "":
		above.ruled = above.ruled || !above.gap
	case commentRE().MatchString(line):
		comments.note(DroppedComment, line)
	default:
		return false
	}
	return true
}

// withoutHTML removes what is left of a web page in text that was exported from one.
func withoutHTML(s string) string {
	return entityRE().ReplaceAllStringFunc(tagRE().ReplaceAllString(s, ""), html.UnescapeString)
}

// withoutBrackets unwraps a list that is typed like an array: [apple, bank].
func withoutBrackets(s string) string {
	trimmed := strings.TrimSpace(s)
	if strings.HasPrefix(trimmed, "[") && strings.Index(trimmed, "]") == len(trimmed)-1 {
		return strings.NewReplacer("[", "", "]", "").Replace(s)
	}
	return s
}
