package importer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Separator is what parts the entries of one line. The empty one leaves that to Read.
type Separator string

// The separators that can be chosen.
const (
	ByLine      Separator = "line" // nothing does: each line is one entry
	ByComma     Separator = "comma"
	BySemicolon Separator = "semicolon"
	ByTab       Separator = "tab"
	BySpace     Separator = "space"
)

// AllSeparators lists every choice, in the order in which they are offered.
var AllSeparators = []Separator{ByLine, ByComma, BySemicolon, ByTab, BySpace}

func (s Separator) marks() marks {
	switch s {
	case ByComma:
		return comma | thousands
	case BySemicolon:
		return semicolon
	case ByTab:
		return tab
	case BySpace:
		return space
	}
	return 0
}

// marks is a set of the kinds of mark that part the entries of one line.
type marks uint8

const (
	tab marks = 1 << iota
	comma
	semicolon
	bar
	thousands // a comma as in "20,000 Leagues"
	space     // only ever by choice

	anyMark = tab | comma | semicolon | bar | thousands
)

func markOf(r rune) marks {
	switch r {
	case '\t':
		return tab
	case ',', '，', '、', '､', '،':
		return comma
	case ';', '；', '؛':
		return semicolon
	case '|', '•':
		return bar
	}
	return 0
}

// nextMark finds the first of separators at or after from. The kind is 0 at the end of the line.
func nextMark(s string, from int, separators marks) (at, size int, kind marks) {
	for i, r := range s[from:] {
		at, kind = from+i, markOf(r)
		if r == ',' && groupsDigits(s, at) {
			kind = thousands
		}
		if separators == space && r != '\n' && unicode.IsSpace(r) {
			kind = space
		}
		if r == '\n' || kind&separators != 0 {
			return at, utf8.RuneLen(r), kind
		}
	}
	return len(s), 0, 0
}

func groupsDigits(s string, at int) bool {
	digit := func(i int) bool { return i >= 0 && i < len(s) && s[i] >= '0' && s[i] <= '9' }
	return digit(at-1) && (!digit(at-2) || !digit(at-3) || !digit(at-4)) &&
		digit(at+1) && digit(at+2) && digit(at+3) && !digit(at+4)
}

// separatorNamed returns the choice that covers these marks, if there is one.
func separatorNamed(used marks) Separator {
	if at := slices.IndexFunc(AllSeparators, func(s Separator) bool { return used&^s.marks() == 0 }); at >= 0 {
		return AllSeparators[at]
	}
	return ""
}

// possibleSeparators returns the one in use, and those that the text holds.
func possibleSeparators(text string, used Separator) []Separator {
	return slices.DeleteFunc(slices.Clone(AllSeparators), func(s Separator) bool {
		held := strings.ContainsFunc(text, func(r rune) bool { return markOf(r)&s.marks() != 0 })
		return s != ByLine && s != used && !held && (s != BySpace || !strings.ContainsAny(text, " \u3000"))
	})
}
