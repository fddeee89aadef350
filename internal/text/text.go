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

// Narrow returns a typed code or number in the characters of ASCII, as far as they are
// only other forms of those: full-width letters and signs, and the digits of any script.
func Narrow(s string) string {
	if isPlainASCII(s) {
		return s
	}
	return strings.Map(plainDigit, norm.NFKC.String(Clean(s)))
}

// plainDigit returns the ASCII digit that r stands for, or else r. Unicode keeps each script's digits together, from 0 to 9.
func plainDigit(r rune) rune {
	if r < utf8.RuneSelf || !unicode.IsDigit(r) {
		return r
	}
	first := r
	for unicode.IsDigit(first - 1) {
		first--
	}
	return '0' + (r-first)%10
}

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
