package importer

import (
	"errors"
	"html"
	"regexp"
	"slices"
	"strings"
)

var (
	// Entities are named one by one, since "R&D;" is just an entry before a semicolon.
	entityRE   = regexp.MustCompile(`&(?:nbsp|amp|quot|apos|[lr]squo|szlig|#\d{2,6}|#x[[:xdigit:]]{2,5}|[a-zA-Z](?:acute|grave|circ|uml|tilde|cedil));`)
	tagRE      = regexp.MustCompile(`</?(?i:b|i|u|em|strong|span|a)(?: [^<>\n]*)?>`)
	bracketsRE = regexp.MustCompile(`^\s*\[([^\]]*)\]\s*$`)                 // a list that is typed like an array: [ant, bee]
	declaredRE = regexp.MustCompile(`^"?(?i:sep)=([\t,;|])[^\pL\n]*(?m:$)`) // Excel's first line, "sep=;"
	// A comment is not "#1 Apple", the keycap emoji or the header "#,Word".
	commentRE = regexp.MustCompile(`^(?://|#(?:$|[^\p{Nd}` + allDelimiters + `\x{fe0f}\x{20e3}]))`)
)

// readText reads plain text: as CSV if a program seems to have saved it, and otherwise as a person types a list.
func (r *reader) readText(s string) (table, error) {
	s = withoutHTML(bracketsRE.ReplaceAllString(s, "$1"))
	s = strings.ReplaceAll("\n"+s, "\no\t", "\n")[1:] // "o" is Word's second-level bullet.
	var declared string
	if m := declaredRE.FindStringSubmatch(s); m != nil {
		declared, s = m[1], s[len(m[0]):]
	}
	p := punctuationOf(s)
	switch chosen := r.choices.Separator; {
	case slices.Contains(AllSeparators, chosen):
		r.Separator, r.Separators = chosen, possibleSeparators(s, chosen)
		return split(s, punctuation{delimiters: delimitersOf[chosen], spaced: p.spaced})
	case declared != "":
		r.Separator = separatorFor(declared)
		return split(s, punctuation{delimiters: declared})
	}
	t, err := split(s, p)
	if err != nil {
		return t, err
	}
	t.joinShortLines()
	if r.doubtsSeparator(&t) {
		r.Separators = possibleSeparators(s, r.Separator)
	}
	return t, nil
}

// split tries CSV with each delimiter that a program might have used, and then the reader of typed lists.
func split(s string, p punctuation) (table, error) {
	for _, delimiter := range "\t;|," {
		if !strings.ContainsRune(p.delimiters, delimiter) || delimiter == ',' && (p.spaced || p.thousands) {
			continue
		}
		if t, err := readCSV(s, delimiter); !errors.Is(err, errOtherFormat) {
			return t, err
		}
	}
	return readTyped(s, p)
}

// doubtsSeparator records which separator was used, and reports whether the writer may have meant another.
func (r *reader) doubtsSeparator(t *table) (doubt bool) {
	var used string
	for _, row := range t.rows {
		used = union(used, row.delimiters)
		for _, c := range row.cells {
			if !c.quoted && holdsDelimiter(c.text) {
				t.remarks.note(KeptWhole, c.text)
				doubt = true
			}
		}
	}
	r.Separator = separatorFor(used)
	mixed := used != "" && most(t.rows, func(r row) bool { return r.width == 1 }) || r.Separator == "" && strings.Trim(used, bars) != ""
	pairs := t.typed && len(t.rows) > 1 && all(t.rows, func(r row) bool { return len(r.cells) == 2 }) // "Paris, Texas"
	wordy := most(t.rows, func(r row) bool { return r.width == 1 && !r.cells[0].quoted && strings.Count(r.raw, " ") >= 3 })
	return doubt || mixed || pairs || wordy
}

func holdsDelimiter(s string) bool {
	return strings.ContainsAny(s, allDelimiters) && strings.ContainsAny(thousandsRE.ReplaceAllString(s, ""), allDelimiters)
}

// union adds to a set of characters those that it lacks.
func union(set, more string) string {
	for _, r := range more {
		if !strings.ContainsRune(set, r) {
			set += string(r)
		}
	}
	return set
}

// skips reports whether a trimmed line is blank, an underline or a comment, and notes what that says of the row above.
func (t *table) skips(line string) bool {
	above := &row{}
	if len(t.rows) > 0 {
		above = &t.rows[len(t.rows)-1]
	}
	switch {
	case line == "", strings.HasPrefix(line, "```"):
		above.gap = true
	case len(line) >= 3 && strings.Trim(line, "-=_*~|:+ ") == "":
		above.underlined = above.underlined || !above.gap
	case commentRE.MatchString(line):
		t.remarks.note(DroppedComment, line)
	default:
		return false
	}
	return true
}

// withoutHTML removes what is left of a web page in text that was exported from one.
func withoutHTML(s string) string {
	return entityRE.ReplaceAllStringFunc(tagRE.ReplaceAllString(s, ""), html.UnescapeString)
}
