package importer

import (
	"slices"
	"strings"
)

// Separator is what separates the entries of one line. The empty one leaves that to Read.
type Separator string

// The separators that can be chosen.
const (
	ByLine      Separator = "line" // each line is one entry
	ByComma     Separator = "comma"
	BySemicolon Separator = "semicolon"
	ByTab       Separator = "tab"
	BySpace     Separator = "space"
)

// AllSeparators lists every choice, in the order in which they are offered.
var AllSeparators = []Separator{ByLine, ByComma, BySemicolon, ByTab, BySpace}

// Delimiters are the characters that a separator stands for. Spaces are delimiters only by choice.
const (
	commas        = ",，、､،"
	semicolons    = ";；؛"
	bars          = "|•"
	spaces        = " \u00a0\u3000"
	allDelimiters = commas + semicolons + bars + "\t"
)

var delimitersOf = map[Separator]string{ByComma: commas, BySemicolon: semicolons, ByTab: "\t", BySpace: spaces + "\t"}

// separatorFor returns the choice that covers these delimiters, if there is one.
func separatorFor(delimiters string) Separator {
	for _, s := range AllSeparators {
		if strings.Trim(delimiters, delimitersOf[s]) == "" {
			return s
		}
	}
	return ""
}

// possibleSeparators returns the one in use, and those that the text holds.
func possibleSeparators(text string, used Separator) []Separator {
	return slices.DeleteFunc(slices.Clone(AllSeparators), func(s Separator) bool {
		held := strings.ContainsAny(text, delimitersOf[s]) && (s != BySpace || strings.ContainsAny(text, spaces))
		return s != ByLine && s != used && !held
	})
}
