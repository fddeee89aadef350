package room

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hushword/internal/text"
)

const (
	// No vowels, so no words. No L, Q or V, which pass for I, O and U.
	codeLetters = "BCDFGHJKMNPRSTWXZ"
	shortCode   = 4
	longestCode = 8
	// At most one code in this many is in use, so that a typo seldom finds a room.
	sparseness = 50
)

var (
	rude     = []string{"FCK", "KKK", "NGR", "NGG", "CNT", "SHT", "DCK", "FGT", "WTF", "XXX"}
	roomLink = regexp.MustCompile(`/r/([a-z]{2,})`)
)

// NewCode draws a code for a server that has this many rooms. It may be in use.
func NewCode(rng *rand.Rand, rooms int64) string {
	length := shortCode
	n := int64(len(codeLetters))
	for codes := n * n * n * n; codes < rooms*sparseness && length < longestCode; codes *= n {
		length++
	}
	for {
		letters := make([]byte, length)
		for i := range letters {
			letters[i] = codeLetters[rng.IntN(len(codeLetters))]
		}
		code := string(letters)
		if !slices.ContainsFunc(rude, func(word string) bool { return strings.Contains(code, word) }) {
			return code
		}
	}
}

// ReadCode finds the code in what someone typed or pasted: any case, with
// spaces or dashes, a whole link, or among other words.
func ReadCode(typed string) string {
	code := text.Key(typed)
	if links := roomLink.FindAllStringSubmatch(code, -1); links != nil {
		code = links[len(links)-1][1]
	}
	whole := bare(code)
	if WellFormed(whole) {
		return whole
	}
	for word := range strings.FieldsFuncSeq(code, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if WellFormed(bare(word)) && !strings.HasPrefix(word, "http") {
			return bare(word)
		}
	}
	return whole
}

func bare(code string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || unicode.IsPunct(r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, code)
}

// WellFormed reports whether a room could have this code.
func WellFormed(code string) bool {
	return len(code) >= shortCode && len(code) <= longestCode && strings.Trim(code, codeLetters) == ""
}
