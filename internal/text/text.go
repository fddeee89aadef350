// Package text owns how typed text is tidied, measured and compared, so that
// names, clues and word lists all agree on what "the same word" means.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Clean returns s as it is stored and shown: valid UTF-8 in NFC, trimmed, with
// each run of white space made one space and with no control characters. Text
// with nothing visible in it becomes empty.
func Clean(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r), r == '\u2800', r == '\U0001d159': // The empty Braille cell and note head are blank too.
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\u200b', r == '\ufeff', r == '\u00ad':
			return -1
		}
		return r
	}, strings.ToValidUTF8(s, "\ufffd"))
	if !strings.ContainsFunc(s, func(r rune) bool { return r != ' ' && !isInvisible(r) && !unicode.In(r, unicode.Mn, unicode.Me) }) {
		return ""
	}
	return norm.NFC.String(collapseSpaces(s))
}

// Key returns the form in which two words are compared.
func Key(s string) string {
	if isPlainASCII(s) {
		return strings.ToLower(collapseSpaces(s))
	}
	s = strings.Map(func(r rune) rune {
		switch {
		case isInvisible(r):
			return -1
		case r == '’': // Phone keyboards curl the apostrophe.
			return '\''
		}
		return r
	}, Clean(s))
	s = norm.NFKC.String(cases.Fold().String(norm.NFKC.String(s)))
	return collapseSpaces(strings.ReplaceAll(s, "œ", "oe")) // The one ligature that Unicode leaves whole.
}

// Len counts what a person sees as one character.
func Len(s string) int {
	if isPlainASCII(s) {
		return len(s)
	}
	return uniseg.GraphemeClusterCount(s)
}

// Fits reports whether s has at most limit characters, none of them Stacked.
func Fits(s string, limit int) bool {
	return len(s) <= limit*maxCharBytes && Len(s) <= limit && !Stacked(s)
}

// Initial returns the first character of s.
func Initial(s string) string {
	first, _, _, _ := uniseg.FirstGraphemeClusterInString(s, -1)
	return first
}

// HasLetterOrDigit reports whether s is more than symbols and punctuation.
func HasLetterOrDigit(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// ContainsWord reports whether word, which may itself be several words, stands
// whole in phrase. Both must be keys.
func ContainsWord(phrase, word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	last, _ := utf8.DecodeLastRuneInString(word)
	for from := 0; word != ""; from += size {
		at := strings.Index(phrase[from:], word)
		if at < 0 {
			break
		}
		from += at
		before, _ := utf8.DecodeLastRuneInString(phrase[:from])
		after, _ := utf8.DecodeRuneInString(phrase[from+len(word):])
		if !sameWord(before, first) && !sameWord(last, after) {
			return true
		}
	}
	return false
}

// sameWord reports whether two neighbouring characters belong to one word. Scripts
// written without spaces give no sign of where a word ends, so any place may be one.
func sameWord(a, b rune) bool {
	for _, r := range [...]rune{a, b} {
		if !unicode.In(r, unicode.L, unicode.N, unicode.M) ||
			unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar) {
			return false
		}
	}
	return isKatakana(a) == isKatakana(b)
}

func isKatakana(r rune) bool { return r == 'ー' || unicode.Is(unicode.Katakana, r) }

// isInvisible reports whether a character has no shape of its own. It may change its neighbours, as in emoji, but never tells two words apart.
func isInvisible(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// isPlainASCII reports whether s is printable ASCII, which needs no Unicode tables.
func isPlainASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

func collapseSpaces(s string) string {
	if !strings.Contains(s, " ") {
		return s
	}
	return strings.Join(strings.Fields(s), " ")
}

// Shorten returns s or, if it is longer than n characters, as much as fits before an ellipsis.
func Shorten(s string, n int) string {
	if Fits(s, n) {
		return s
	}
	rest := s
	for range n - 1 {
		rest = rest[len(Initial(rest)):]
	}
	return s[:len(s)-len(rest)] + "…"
}
