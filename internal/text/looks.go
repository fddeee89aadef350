package text

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// maxCharBytes is room for the longest emoji.
	maxCharBytes = 40
	// maxMarks is more than any script puts on one letter.
	maxMarks = 5
)

// Stacked reports whether s has a character that is a tower of marks, which would be drawn over the page.
func Stacked(s string) bool {
	if plain(s) {
		return false
	}
	marks := 0
	for _, r := range s {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Me):
			marks++
		case !invisible(r):
			marks = 0
		}
		if marks > maxMarks {
			return true
		}
	}
	for character, state := "", -1; s != ""; {
		character, s, _, state = uniseg.FirstGraphemeClusterInString(s, state)
		if len(character) > maxCharBytes {
			return true
		}
	}
	return false
}

// Each of these Cyrillic and Greek letters is drawn like the Latin one below it, and a capital I like a small l.
const (
	lookalikes = "АВЕКМНОРСТХУЅІЈӀаеорсухѕіјһԁԛԝӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧοναρυιıɑɡI"
	originals  = "ABEKMHOPCTXYSlJlaeopcyxsijhdqwlABEZHlKMNOPTYXovapuiiagl"
)

// Look returns the same for two names that a reader could not tell apart.
func Look(s string) string {
	return strings.Map(func(r rune) rune {
		if invisible(r) {
			return -1
		}
		if before, _, found := strings.Cut(lookalikes, string(r)); found {
			return rune(originals[len([]rune(before))])
		}
		return r
	}, norm.NFKD.String(s))
}
