package views

import (
	"regexp"
	"strings"
	"unicode"
)

// Unicode's isolates keep what is between them in its own order, and out of the order of the sentence.
const (
	isolateLeftToRight = "\u2066"
	isolateAsItBegins  = "\u2068"
	endIsolate         = "\u2069"
)

// isolate keeps a name or a word from reordering the sentence around it, if either runs from right to left.
// A link begins and ends with letters that keep it whole, and is left bare so that a copy of it still works.
func (s *sentences) isolate(value string) string {
	if s.rightToLeft && value != "" && !strings.Contains(value, "://") || strings.ContainsFunc(value, runsRightToLeft) {
		return isolateAsItBegins + value + endIsolate
	}
	return value
}

func runsRightToLeft(r rune) bool {
	return r >= 0x590 && unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Adlam)
}

// figures matches a code, a range or a fraction in a message, such as 3·1·4 or {{.N}}–{{.M}}.
var figures = regexp.MustCompile(`(\d+|\{\{\.[NM]\}\})([·–/-](\d+|\{\{\.[NM]\}\}))+`)

// keepFigures makes the figures of a right-to-left message run from left to right, as they do on the board.
// Left alone, the code 3·1·4 would be drawn as 4·1·3.
func keepFigures(message string) string {
	return figures.ReplaceAllString(message, isolateLeftToRight+"${0}"+endIsolate)
}
