package words

import (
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

func (s Separator) marks() separators {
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

// separators is a set of the kinds of mark that part the entries of one line.
type separators uint8

const (
	tab separators = 1 << iota
	comma
	semicolon
	bar
	thousands // a comma as in "20,000 Leagues"
	space     // only ever by choice

	anySeparator = tab | comma | semicolon | bar | thousands
)

func separatorOf(r rune) separators {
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

// nextSeparator finds the first of seps at or after from. The kind is 0 at the end of the line.
func nextSeparator(s string, from int, seps separators) (at, size int, kind separators) {
	for i, r := range s[from:] {
		at, kind = from+i, separatorOf(r)
		if r == ',' && groupsDigits(s, at) {
			kind = thousands
		}
		if seps == space && r != '\n' && unicode.IsSpace(r) {
			kind = space
		}
		if r == '\n' || kind&seps != 0 {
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
