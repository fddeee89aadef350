package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hushword/internal/language"
)

// LooseWords returns the words of a text as a clue in no particular language is compared: without case, punctuation or accents.
func LooseWords(s string) []string { return looseWords(Key(s), language.General()) }

// looseWords returns the bareWords of a key, with their letters folded.
func looseWords(key string, p *language.Profile) []string {
	words := bareWords(key, p)
	for i, word := range words {
		words[i] = strings.Map(func(r rune) rune { return fold(r, p) }, word)
	}
	return words
}

func fold(r rune, p *language.Profile) rune {
	if r < utf8.RuneSelf {
		return r
	}
	return p.For(r).Fold(plainDigit(r))
}

// bareWords drops a key's accents, and cuts it at spaces and punctuation. Emoji and other signs stay.
func bareWords(key string, p *language.Profile) []string {
	return strings.FieldsFunc(withoutAccents(key, p), func(r rune) bool {
		return r == ' ' || r == 'ʼ' || r == 'ʻ' || unicode.In(r, unicode.P, unicode.Sk) || r < utf8.RuneSelf && unicode.IsSymbol(r)
	})
}

// withoutAccents keeps the marks of scripts that have no profile, since they may be vowels or change the sound.
func withoutAccents(key string, p *language.Profile) string {
	if isPlainASCII(key) {
		return key
	}
	base := ' '
	return norm.NFC.String(strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(language.General().Ignored, r):
			return -1
		case !unicode.Is(unicode.Mn, r):
			base = r
			return r
		}
		own := p.For(base)
		if base == ' ' || own.Accents && own.Writes(base) && !own.CountsApart(norm.NFC.String(string([]rune{base, r}))) {
			return -1
		}
		return r
	}, norm.NFD.String(key)))
}

func inWord(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.M) }

// mayPart reports whether one word may end, and another begin, before letters[i]. A script without spaces gives no sign of that,
// so any place may be one. Katakana mostly spells whole words, and a single letter of a run is never one: パンダ holds no パン.
func mayPart(letters []rune, i int, p *language.Profile) bool {
	if isKatakana(letters[i-1]) && isKatakana(letters[i]) {
		return i >= 2 && isKatakana(letters[i-2]) && i+1 < len(letters) && isKatakana(letters[i+1])
	}
	return slices.ContainsFunc(letters[i-1:i+1], func(r rune) bool {
		return isKatakana(r) || !p.For(r).Spaced || unicode.In(r, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
	})
}

func isKatakana(r rune) bool { return r == 'ー' || unicode.Is(unicode.Katakana, r) }
