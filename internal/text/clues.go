package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Clue is a clue, ready to be compared with cards and keywords. That is looser than
// comparing keys: punctuation, spaces, accents and the dot of an i make no difference.
type Clue struct {
	key     string
	letters string // its words, run together
	breaks  []int  // where in letters a word begins or ends
}

// NewClue prepares a clue for comparing.
func NewClue(s string) Clue {
	c := Clue{key: Key(s), breaks: []int{0}}
	for _, word := range looseWords(c.key) {
		c.letters += word
		c.breaks = append(c.breaks, len(c.letters))
	}
	return c
}

// Is reports whether the clue is the entry, however it is spelt: "ice-cream" is "Ice cream".
func (c Clue) Is(entry string) bool {
	key := Key(entry)
	return key == c.key || slices.Contains(spellings(key), c.letters)
}

// Holds reports whether the entry stands in the clue as whole words: "icecream van" holds "Ice cream".
func (c Clue) Holds(entry string) bool {
	key := Key(entry)
	forms := spellings(key)
	if len(forms) == 0 { // The entry is all punctuation.
		return ContainsWord(c.key, key)
	}
	for at := range c.letters {
		for _, form := range forms {
			if strings.HasPrefix(c.letters[at:], form) && c.breaksAt(at) && c.breaksAt(at+len(form)) {
				return true
			}
		}
	}
	return false
}

func (c Clue) breaksAt(at int) bool {
	before, _ := utf8.DecodeLastRuneInString(c.letters[:at])
	after, _ := utf8.DecodeRuneInString(c.letters[at:])
	return slices.Contains(c.breaks, at) || !sameWord(before, after)
}

// namesIn returns an entry, and each name in one such as "狗[dog]". A hint, as in "Bat (animal)", is no name for it.
func namesIn(key string) []string {
	names := []string{key}
	open, end := strings.IndexAny(key, "([【"), strings.LastIndexAny(key, ")]】")
	if open >= 0 && end > open {
		outside, inside := key[:open]+key[end:], key[open:end]
		names = append(names, outside)
		if key[open] != '(' || hasLatin(outside) != hasLatin(inside) && strings.ContainsFunc(inside, unicode.IsLetter) {
			names = append(names, inside)
		}
	}
	return names
}

// spellings returns the letters of each of an entry's names.
func spellings(key string) []string {
	names := namesIn(key)
	for i, name := range names {
		names[i] = strings.Join(looseWords(name), "")
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

func hasLatin(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
}

// LooseWords returns the words of a text as a clue is compared: without case, punctuation or accents.
func LooseWords(s string) []string { return looseWords(Key(s)) }

// looseWords cuts a key at spaces and punctuation. Emoji and other signs stay.
func looseWords(key string) []string {
	return strings.FieldsFunc(withoutAccents(key), func(r rune) bool {
		return r == ' ' || r == 'ʼ' || r == 'ʻ' || unicode.In(r, unicode.P, unicode.Sk) || r < utf8.RuneSelf && unicode.IsSymbol(r)
	})
}

// withoutAccents removes the accents of Latin, Greek and Cyrillic letters. The marks of other scripts stay, since they are vowels or change the sound.
func withoutAccents(key string) string {
	if isPlainASCII(key) {
		return key
	}
	base := ' '
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch r {
		case 'ı':
			r = 'i'
		case '\u0326': // Romanian is typed with a comma or a cedilla below.
			r = '\u0327'
		}
		if !unicode.Is(unicode.Mn, r) {
			base = r
			return r
		}
		accented := base == ' ' || unicode.In(base, unicode.Latin, unicode.Greek, unicode.Cyrillic)
		if accented && !strings.Contains(separateLetters, norm.NFC.String(string([]rune{base, r}))) {
			return -1
		}
		return r
	}, norm.NFD.String(key)))
}

// separateLetters have their own place in the alphabets that use them. A room's language does
// not tell a list's, so ä, ç and ü count as accented, as they are in German and French.
const separateLetters = "ñåăąćčęğńőřśşšţűźżžơư" + "йїўѓќӂӑӓӗӝӟӣӥӧӯӱӳӵӹ"
