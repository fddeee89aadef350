package views

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"hushword/internal/words"
)

const (
	softHyphen = '\u00ad'

	// widestPiece always fits a line of a card, with its hyphen. It is in the units of letterWidth.
	widestPiece = 80
	// shortestPiece is in letters.
	shortestPiece = 3
)

// hyphenate returns an entry or a clue with soft hyphens, so that a word that is too long for its line breaks visibly.
// A built-in word breaks where its language says, and any other at what look like syllables.
func hyphenate(entry string) string {
	entry = words.Hyphenate(entry)
	if wordWidth(entry) <= widestPiece {
		return entry
	}
	var out strings.Builder
	for letters := []rune(entry); len(letters) > 0; {
		length, cut := firstPiece(letters)
		out.WriteString(string(letters[:length]))
		if cut {
			out.WriteRune(softHyphen)
		}
		letters = letters[length:]
	}
	return out.String()
}

// firstPiece returns how many letters stay together, and whether a soft hyphen is needed after them.
func firstPiece(letters []rune) (length int, cut bool) {
	width, anywhere, syllable := 0, 0, 0
	for i, r := range letters {
		if mayBreakAfter(r) {
			return i + 1, false
		}
		if i >= shortestPiece && mayHyphenateBefore(letters, i) {
			anywhere = i
			inOnset := syllable > 0 && !slices.ContainsFunc(letters[syllable:i], isVowel) || r == 'h' && !isVowel(letters[i-1])
			if !inOnset && beginsSyllable(letters[i:]) {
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

// onsets are the groups of consonants that often begin a syllable together.
var onsets = strings.Fields("sch ch sh th ph bl br cl cr dr fl fr gl gr kr pl pr tr")

// beginsSyllable reports whether these letters begin with a consonant or an onset, and then a vowel.
func beginsSyllable(letters []rune) bool {
	vowel := slices.IndexFunc(letters, isVowel)
	return vowel == 1 || vowel > 1 && slices.Contains(onsets, strings.ToLower(string(letters[:vowel])))
}

func isVowel(r rune) bool {
	return strings.ContainsRune("aeiouyàáâäèéêëíîïóôöùúûüœ", unicode.ToLower(r))
}
