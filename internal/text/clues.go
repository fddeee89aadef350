package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hushword/internal/language"
)

// Clue is a clue, ready to be compared with cards and keywords. That is looser than comparing keys:
// punctuation and spaces make no difference, and nor does whatever the language's profile folds or ignores.
type Clue struct {
	profile *language.Profile
	key     string
	letters string // its words, run together
	breaks  []int  // where in letters a space, a mark of punctuation or a sign sets words apart
	seams   []int  // those, and where a word of a script without spaces may begin or end
}

// NewClue prepares a clue for comparing with the words of a language's list.
func NewClue(s, listLanguage string) Clue {
	c := Clue{profile: language.Of(listLanguage), key: Key(s), breaks: []int{0}}
	var letters strings.Builder
	for _, word := range bareWords(c.key, c.profile) {
		runes := []rune(word)
		for i, r := range runes {
			switch {
			case i == 0:
			case !inWord(runes[i-1]) || !inWord(r):
				c.breaks = append(c.breaks, letters.Len())
			case mayPart(runes, i, c.profile):
				c.seams = append(c.seams, letters.Len())
			}
			letters.WriteRune(fold(r, c.profile))
		}
		c.breaks = append(c.breaks, letters.Len())
	}
	c.letters, c.seams = letters.String(), append(c.seams, c.breaks...)
	return c
}

// Is reports whether the clue is the entry, however it is spelt: "ice-cream" is "Ice cream".
func (c Clue) Is(entry string) bool {
	return Key(entry) == c.key || c.has(entry, []int{0}, []int{len(c.letters)}, (*language.Profile).WithArticles)
}

// Holds reports whether the entry stands in the clue as whole words: "icecream van" holds "Ice cream".
func (c Clue) Holds(entry string) bool {
	if key := Key(entry); key != "" && len(bareWords(key, c.profile)) == 0 { // The entry is all punctuation.
		return strings.Contains(c.key, key)
	}
	return c.has(entry, c.seams, c.seams, (*language.Profile).WithArticles)
}

// Names reports whether the entry, whose words may each be in the plural, stands apart in the clue: "les pommes de terre"
// names "Pomme de terre". Letters that run on into it do not name it, so several tries cannot pass as one word.
func (c Clue) Names(entry string) bool {
	return Key(entry) == c.key || c.has(entry, c.breaks, c.breaks, func(p *language.Profile, word string) (all []string) {
		for _, plural := range p.WithPlurals(word) {
			all = append(all, p.WithArticles(plural)...)
		}
		return all
	})
}

// wordForms returns the spellings that count as a word.
type wordForms func(p *language.Profile, word string) []string

// has reports whether one of the entry's names runs from one of the starts to one of the ends.
func (c Clue) has(entry string, starts, ends []int, formsOf wordForms) bool {
	for _, name := range namesIn(Key(entry)) {
		reached, words := starts, looseWords(name, c.profile)
		for _, word := range words {
			first, _ := utf8.DecodeRuneInString(word)
			reached = c.after(reached, formsOf(c.profile.For(first), word))
		}
		if len(words) > 0 && slices.ContainsFunc(reached, func(at int) bool { return slices.Contains(ends, at) }) {
			return true
		}
	}
	return false
}

// after returns where each of the forms ends that begins at one of these places.
func (c Clue) after(places []int, forms []string) (ends []int) {
	for _, at := range places {
		for _, form := range forms {
			if strings.HasPrefix(c.letters[at:], form) && !slices.Contains(ends, at+len(form)) {
				ends = append(ends, at+len(form))
			}
		}
	}
	return ends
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

func hasLatin(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
}
