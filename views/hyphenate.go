package views

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hushword/internal/language"
)

const (
	softHyphen = '\u00ad'

	// widestPiece always fits a line of a card, with its hyphen. It is in the units of letterWidth.
	widestPiece = 80
	// shortestPiece is in letters.
	shortestPiece = 3
)

// hyphenate returns a text with soft hyphens, so that a word that is too long for its line breaks visibly, at what look like syllables.
func hyphenate(s string) string { return hyphenateIn(language.General(), s) }

func hyphenateIn(list *language.Profile, entry string) string {
	if wordWidth(entry) <= widestPiece {
		return entry
	}
	var out strings.Builder
	for letters := []rune(entry); len(letters) > 0; {
		length, cut := firstPiece(list, letters)
		out.WriteString(string(letters[:length]))
		if cut {
			out.WriteRune(softHyphen)
		}
		letters = letters[length:]
	}
	return out.String()
}

// firstPiece returns how many letters stay together, and whether a soft hyphen is needed after them.
func firstPiece(list *language.Profile, letters []rune) (length int, cut bool) {
	width, anywhere, syllable := 0, 0, 0
	for i, r := range letters {
		if mayBreakAfter(r) {
			return i + 1, false
		}
		if p := list.For(r); i >= shortestPiece && p.Vowels != "" && mayHyphenateBefore(letters, i) {
			anywhere = i
			isVowel := func(r rune) bool { return strings.ContainsRune(p.Vowels, unicode.ToLower(r)) }
			inOnset := syllable > 0 && !slices.ContainsFunc(letters[syllable:i], isVowel) || r == 'h' && !isVowel(letters[i-1])
			if !inOnset && beginsSyllable(letters[i:], isVowel, p.Onsets) {
				syllable = i
			}
		}
		if width += letterWidth(r); width > widestPiece && anywhere > 0 {
			return cmp.Or(syllable, anywhere), true
		}
	}
	return len(letters), false
}

func mayBreakAfter(r rune) bool {
	return r == ' ' || r == '-' || r == softHyphen || r >= firstIdeograph
}

// mayHyphenateBefore keeps an accent with its letter, and leaves no letter alone at the end of a word.
func mayHyphenateBefore(letters []rune, i int) bool {
	return (unicode.IsLetter(letters[i]) || unicode.IsDigit(letters[i])) && i+1 < len(letters) && !mayBreakAfter(letters[i+1])
}

// beginsSyllable reports whether these letters begin with a consonant or an onset, and then a vowel.
func beginsSyllable(letters []rune, isVowel func(rune) bool, onsets []string) bool {
	vowel := slices.IndexFunc(letters, isVowel)
	return vowel == 1 || vowel > 1 && slices.Contains(onsets, strings.ToLower(string(letters[:vowel])))
}
