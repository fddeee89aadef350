package text

import (
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// maxCharBytes is enough for the longest emoji.
	maxCharBytes = 40
	// maxMarks is more combining marks than any script puts on one letter.
	maxMarks = 5
)

// Stacked reports whether s has a character that is a tower of marks, which would be drawn over the page.
func Stacked(s string) bool {
	if isPlainASCII(s) {
		return false
	}
	marks := 0
	for _, r := range s {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Me):
			marks++
		case !isInvisible(r):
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

// Look returns the same for two names that a reader could not tell apart: their skeleton, as Unicode's TR39 defines it.
func Look(s string) string {
	s = strings.Map(func(r rune) rune {
		if isInvisible(r) {
			return -1
		}
		return r
	}, norm.NFKD.String(s))
	return confusables.Skeleton(corrections.Replace(s))
}

// corrections overrule Unicode's table. It takes "m" for "rn", but Mamie and Marnie must be able to share a room,
// so each "m" gets a mark. It takes the small Cyrillic palochka for "i", but fonts draw that as "l".
var corrections = strings.NewReplacer("m", "m\x00", "ӏ", "l")
