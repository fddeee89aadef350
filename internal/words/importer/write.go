package importer

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// formulaRE matches what a spreadsheet would work out as a formula, after any apostrophes that keep it from doing so.
var formulaRE = regexp.MustCompile(`^'*[-=+@－＝＋＠]`)

// Text returns a list with one entry a line, such that Read gives the same list back, also with more lines below.
func Text(words []string) string { return write(words, false) }

// File is Text for a download, which may be opened in a spreadsheet: an apostrophe keeps an entry from being a formula.
func File(words []string) string { return write(words, true) }

func write(words []string, guardFormulas bool) string {
	var b strings.Builder
	for i, word := range words {
		if formulaRE.MatchString(word) && (guardFormulas || word[0] == '\'') {
			word = "'" + word
		}
		if declaredRE.MatchString(word) { // Excel's "sep=;" may be quoted too, but never after a space.
			word = " " + word
		}
		// A few phrases would look like a title, once a blank line and more words follow.
		title := i == 0 && len(words) <= maxTitleRows && strings.Contains(word, " ")
		if title || needsQuotes(word) {
			word = `"` + strings.ReplaceAll(word, `"`, `""`) + `"`
		}
		if withoutHTML(word) != word { // Leftovers of HTML are removed even between quotes.
			word = strings.NewReplacer("&", "&amp;", "<", "&#60;").Replace(word)
		}
		b.WriteString(word + "\n")
	}
	return b.String()
}

// needsQuotes reports whether Read might take a line with just this word for something else.
func needsQuotes(word string) bool {
	first, name := firstRune(word), heading(word)
	marked := first < utf8.RuneSelf && !unicode.IsLetter(first) && !unicode.IsDigit(first) || first == '‘'
	code := strings.Contains(word, "(") && (strings.Contains(word, "return") || strings.Contains(word, "export")) ||
		strings.HasPrefix(word, "module.")
	return marked || code || hasMarker(word) || loneMarkerRE.MatchString(word) || isLabel(word) || meanings[name] == theWords || meanings[name] == aName ||
		listNameRE.MatchString(name) || strings.ContainsAny(word, "=<[{`"+openingQuotes+allDelimiters)
}

// undoQuoting takes away the apostrophe that File puts before a formula. It also undoes the protection of quotes
// in a file from a program that puts them round everything, its header included.
func (t *table) undoQuoting() {
	start := t.rows[:min(len(t.rows), 50)]
	needless := all(cellsOf(start), func(c cell) bool { return c.quoted }) && most(start, func(r row) bool { return !needsQuotes(r.first()) })
	for _, r := range t.rows {
		for i, c := range r.cells {
			if c.literal && c.text[0] == '\'' && formulaRE.MatchString(c.text) {
				r.cells[i].text = c.text[1:]
			} else if needless {
				r.cells[i].literal = false
			}
		}
	}
}
