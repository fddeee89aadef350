package importer

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"hushword/internal/game"
	"hushword/internal/text"
)

const (
	openingQuotes = `"“„«「`
	// A quote that is still open after this much is a mistake, not a cell.
	maxQuotedBytes, maxQuotedBreaks = 4096, 2
)

var (
	quotationRE = regexp.MustCompile(`^(?:"(?:[^"]|"")*"|“[^”"]*[”"]|„[^“”]*[“”]|«[^»]*»|「[^」]*」)`)
	thousandsRE = regexp.MustCompile(`\b\d{1,3}(?:,\d{3}){1,2}\b`)
	// ignoredRE matches the text whose commas say nothing about the rest: quotations, comments and numbers.
	ignoredRE = regexp.MustCompile(`"[^"]*"|(?m:^(?:# |//).*)|` + thousandsRE.String())
)

// punctuation is how a text separates its entries.
type punctuation struct {
	delimiters string
	spaced     bool // most commas have a space after them, which no program writes
	thousands  bool // a comma between digits belongs to a number, as in "20,000 Leagues"
}

// punctuationOf takes every delimiter for one, except for a few commas among many of another kind.
func punctuationOf(s string) punctuation {
	s = ignoredRE.ReplaceAllString(s, "0") + "\n"
	spaced := strings.Count(s, ", ")
	tight := strings.Count(s, ",") - spaced - strings.Count(s, ",\n")
	p := punctuation{allDelimiters, spaced > tight, spaced > tight || tight == 0}
	for _, other := range semicolons + bars + "\t" {
		if n := spaced + tight; n > 0 && strings.Count(s, string(other)) >= 4*n {
			p.delimiters = strings.ReplaceAll(allDelimiters, ",", "")
		}
	}
	return p
}

// readTyped reads a list as people type it, with several delimiters and kinds of quote. encoding/csv knows one of each.
func readTyped(s string, p punctuation) (t table, err error) {
	for rest := s; rest != "" && err == nil; {
		line, below, _ := strings.Cut(rest, "\n")
		r := row{raw: strings.TrimSpace(line), indented: strings.ContainsRune(spaces+"\t", firstRune(line))}
		if t.skips(r.raw) {
			rest = below
			continue
		}
		for before, after := "", ""; after != "\n"; before = after {
			c, end, closed := unquote(rest, p.delimiters)
			if !closed {
				return t, ErrOpenQuote.With(game.Details{N: 1 + strings.Count(s[:len(s)-len(rest)], "\n"), Word: example(rest)})
			}
			var tail string
			tail, after, rest = p.cut(rest[end:])
			if c.text += tail; c.text == "" && strings.Contains(p.delimiters, " ") {
				continue // Several spaces are one delimiter.
			}
			cells := len(r.cells)
			if r.add(c, after == "\t"); len(r.cells) > max(cells, 1) {
				r.delimiters = union(r.delimiters, before)
			}
		}
		t.typed = t.typed || p.spaced && strings.Contains(r.delimiters, ",")
		err = t.add(r)
	}
	return t, err
}

// cut is strings.Cut for the first delimiter or line break. The end of the text counts as the end of a line.
func (p punctuation) cut(s string) (before, delimiter, after string) {
	for at, r := range s {
		after = s[at+utf8.RuneLen(r):]
		inNumber := r == ',' && p.thousands && at > 0 && hasDigit(s[at-1:at]) && hasDigit(after[:min(len(after), 1)])
		if r == '\n' || strings.ContainsRune(p.delimiters, r) && !inNumber {
			return s[:at], s[at : len(s)-len(after)], after
		}
	}
	return s, "\n", ""
}

// opensQuote reports whether s begins with a quotation mark, and returns any bullet or number before that.
func opensQuote(s string) (marker string, ok bool) {
	s = s[:min(len(s), 64)]
	rest := strings.TrimLeft(s, "0123456789.()-*+– \u00a0")
	marker = s[:len(s)-len(rest)]
	return marker, strings.ContainsRune(openingQuotes, firstRune(rest)) && (marker == "" || strings.TrimRight(marker, spaces) != marker)
}

// unquote reads the quotation that s begins with, if any, and returns where it ends.
// An entry that only begins with one, such as `"Weird Al" Yankovic`, does not count as quoted.
func unquote(s, delimiters string) (c cell, end int, closed bool) {
	marker, opens := opensQuote(s)
	if !opens || marker != "" && strings.Contains(delimiters, " ") {
		return c, 0, true
	}
	quoted := quotationRE.FindString(s[len(marker):min(len(s), maxQuotedBytes)])
	end = len(marker) + len(quoted)
	rest := strings.TrimLeft(s[end:], spaces)
	whole := rest == "" || strings.ContainsRune(allDelimiters+"\n", firstRune(rest)) || strings.ContainsRune(delimiters, firstRune(s[end:]))
	if breaks := strings.Count(quoted, "\n"); quoted == "" || breaks > maxQuotedBreaks || breaks > 0 && !whole {
		return c, 0, false
	}
	if !whole {
		return cell{text: s[:end]}, end, true
	}
	letters := []rune(quoted)
	inside := strings.ReplaceAll(string(letters[1:len(letters)-1]), `""`, `"`)
	return cell{text: marker + inside, quoted: true, literal: strings.TrimSpace(marker) == "" && quoted[0] == '"'}, end, true
}

// joinShortLines makes one entry of a line like "Paris, Texas", in a list that has one entry on most lines.
func (t *table) joinShortLines() {
	narrowest := maxCells // In a table with few notes, the other rows are as wide as those that have one.
	for _, r := range t.rows {
		if r.isSplit() {
			narrowest = min(narrowest, r.width)
		}
	}
	if 2*count(t.rows, row.isSplit) > count(t.rows, func(r row) bool { return r.width < narrowest }) || t.findHeader() == 0 {
		return
	}
	for i, r := range t.rows {
		if r.isSplit() && len(r.cells) <= 3 && !strings.Contains(r.delimiters, "\t") && all(r.cells, func(c cell) bool { return !c.quoted }) {
			t.rows[i].cells = []cell{{text: cmp.Or(text.Clean(strings.Trim(r.raw, allDelimiters)), r.first())}}
			t.rows[i].delimiters, t.rows[i].width = "", 1
		}
	}
}
