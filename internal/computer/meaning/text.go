package meaning

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hushword/internal/text"
)

// Text is a clue, card or keyword, as the words in it that the lexicon has.
type Text struct {
	typed, folded string
	parts         []*textWord
}

// String returns the text with a capital first letter, as on cards, unless it already has a capital.
func (t Text) String() string {
	if t.typed != strings.ToLower(t.typed) {
		return t.typed
	}
	first, size := utf8.DecodeRuneInString(t.typed)
	return string(unicode.ToTitle(first)) + t.typed[size:]
}

// Understood reports whether the lexicon has any word of the text.
func (t Text) Understood() bool { return len(t.parts) > 0 }

func (e *entry) text() Text { return Text{e.spelling, e.folded, []*textWord{{entry: e}}} }

// maxParts bounds the work that one clue can cause.
const maxParts = 4

// Read looks a text up whatever its case, accents and inflection. Failing that, it tries each word, the halves of a compound, and typos.
func (l *Lexicon) Read(typed string) Text {
	found := l.wordsIn(text.Clean(typed))
	if meaningful := slices.DeleteFunc(slices.Clone(found), func(e *entry) bool { return e.stopWord }); len(meaningful) > 0 {
		found = meaningful
	}
	t := Text{typed: typed, folded: fold(typed)}
	for _, e := range found[:min(len(found), maxParts)] {
		t.parts = append(t.parts, &textWord{entry: e})
	}
	return t
}

func (l *Lexicon) wordsIn(phrase string) (found []*entry) {
	if known := l.phrases[fold(phrase)]; known != nil && l.find(phrase) == nil {
		return []*entry{known}
	}
	if whole := l.find(phrase); whole != nil {
		return []*entry{whole}
	}
	for _, word := range splitWords(phrase) {
		if e := l.find(word); e != nil {
			found = append(found, e)
		} else if halves := l.splitCompound(word); halves != nil {
			found = append(found, halves...)
		} else if e := l.correctTypo(fold(word)); e != nil {
			found = append(found, e)
		}
	}
	return found
}

func splitWords(phrase string) []string {
	return strings.FieldsFunc(phrase, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func (l *Lexicon) find(word string) *entry {
	const sameWord = 0.6
	e := cmp.Or(l.exact[text.Key(word)], l.folded[fold(word)])
	if e.hasAssociations() || strings.Contains(word, " ") {
		return e
	}
	// The associations have only one form of most words.
	stem := l.stem(word)
	if base := l.bases[stem]; base != nil && (e == nil || e.vector.closeness(&base.vector) >= sameWord) {
		return base
	}
	return cmp.Or(e, l.stemmed[stem])
}

// splitCompound returns the most even split of a compound into words that the associations use, or nothing.
func (l *Lexicon) splitCompound(word string) (best []*entry) {
	const shortest, longest = 3, 20
	letters, evenness := []rune(word), 0
	for at := shortest; at <= min(len(letters)-shortest, longest); at++ {
		first, second := l.find(string(letters[:at])), l.find(string(letters[at:]))
		if shorter := min(at, len(letters)-at); shorter > evenness && first.hasAssociations() && second.hasAssociations() {
			best, evenness = []*entry{first, second}, shorter
		}
	}
	return best
}

// correctTypo returns a word of the associations that differs from a long word by one letter, or nil.
func (l *Lexicon) correctTypo(word string) *entry {
	const shortest, longest = 7, 20
	if len(word) < shortest || len(word) > longest {
		return nil
	}
	for at := 1; at < len(word); at++ {
		before, after := word[:at], word[at+1:]
		tries := []string{before + after}
		for letter := 'a'; letter <= 'z'; letter++ {
			tries = append(tries, before+string(letter)+after, before+string(letter)+word[at:])
		}
		if i := slices.IndexFunc(tries, func(try string) bool { return l.folded[try].hasAssociations() }); i >= 0 {
			return l.folded[tries[i]]
		}
	}
	return nil
}

func (e *entry) hasAssociations() bool { return e != nil && len(e.links)+len(e.linkedFrom) > 0 }

// Resembles reports whether a clue is too like a word to be given beside it: either holds the other, or they are forms of one word.
func (t Text) Resembles(word Text) bool {
	if word.folded != "" && (strings.Contains(t.folded, word.folded) || strings.Contains(word.folded, t.folded)) {
		return true
	}
	for _, a := range t.parts {
		if slices.ContainsFunc(word.parts, a.isFormOf) {
			return true
		}
	}
	return false
}

// isFormOf reports whether two words may be forms of one. It errs towards yes, and includes derived and irregular forms, such as teeth for tooth.
func (e *entry) isFormOf(other *textWord) bool {
	const longStart, longStem, veryClose = 5, 4, 0.6
	shared := 0
	for shared < min(len(e.folded), len(other.folded)) && e.folded[shared] == other.folded[shared] {
		shared++
	}
	return e.family == other.family || shared >= longStart ||
		len(other.stem) >= longStem && strings.Contains(e.folded, other.stem) ||
		len(e.stem) >= longStem && shared >= len(e.stem)-1 && shared >= len(other.folded)-2 ||
		shared > 0 && e.vector.closeness(&other.vector) >= veryClose
}
