package words

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text returns the list with one entry a line, such that Read gives the same list
// back, also with more lines below.
func (l *List) Text() string {
	var b strings.Builder
	for i, word := range l.Words() {
		// A few phrases would look like a title, once a blank line and more words follow.
		title := i == 0 && l.Len() <= maxTitleRows && strings.Contains(word, " ")
		if title || needsQuotes(word) {
			word = `"` + strings.ReplaceAll(word, `"`, `""`) + `"`
		}
		// Leftovers of HTML are removed even between quotes.
		if withoutHTML(word) != word {
			word = strings.NewReplacer("&", "&amp;", "<", "&#60;").Replace(word)
		}
		// Excel's "sep=;" may be quoted too, but never after a space.
		if seps, _ := declared(word); seps != 0 {
			word = " " + word
		}
		b.WriteString(word)
		b.WriteByte('\n')
	}
	return b.String()
}

// needsQuotes reports whether Read might take a line with just this word for something else.
func needsQuotes(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	marked := first < utf8.RuneSelf && !unicode.IsLetter(first) && !unicode.IsDigit(first) || first == '‘'
	return marked || hasMarker(word) || onlyMarker(word) || isLabel(word) ||
		strings.ContainsFunc(word, func(r rune) bool { return separatorOf(r) != 0 || closers(r) != "" }) ||
		strings.ContainsAny(word, "=<[{`") || looksLikeCode(word) || isListHeading(word) || namesList(word)
}

func looksLikeCode(word string) bool {
	return strings.Contains(word, "(") && (strings.Contains(word, "return") || strings.Contains(word, "export")) ||
		strings.HasPrefix(word, "module.")
}

// discountQuotes undoes the protection of quotes in a file from a program that puts
// them round everything, its header included.
func discountQuotes(rows []row) {
	const enough = 50
	needless, seen := 0, rows[:min(len(rows), enough)]
	for _, r := range seen {
		if !all(r.cells, func(c cell) bool { return c.quoted }) {
			return
		}
		if !needsQuotes(r.cells[0].text) {
			needless++
		}
	}
	if 2*needless <= len(seen) {
		return
	}
	for _, r := range rows {
		for i := range r.cells {
			r.cells[i].literal = false
		}
	}
}
