package meaning

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hushword/internal/text"
)

// Text is a clue, card or keyword, as what the lexicon has of it. It is for one goroutine.
type Text struct {
	typed, folded string
	words         []*entry
	phrases       []*entry // the names, titles and idioms in it
}

// String returns the text with a capital first letter, as on cards, unless it already has a capital.
func (t Text) String() string {
	if t.typed != strings.ToLower(t.typed) {
		return t.typed
	}
	first, size := utf8.DecodeRuneInString(t.typed)
	return string(unicode.ToTitle(first)) + t.typed[size:]
}

// Understood reports whether the lexicon has any word or phrase of the text.
func (t Text) Understood() bool { return len(t.words)+len(t.phrases) > 0 }

// IsPhrase reports whether the text holds a name, title or idiom that the lexicon has.
func (t Text) IsPhrase() bool { return len(t.phrases) > 0 }

func (e *entry) text() Text {
	return Text{typed: e.spelling(), folded: e.forms().folded, words: []*entry{e}}
}

// asCard returns what the text stands for as a card or keyword. A word with associations
// of its own is only that word, even where it is a title too.
func (t Text) asCard() []*entry {
	if len(t.phrases) == 0 || len(t.words) == 1 && t.words[0].links != "" && t.words[0].forms().folded == t.folded {
		return t.words
	}
	return slices.Concat(t.phrases, t.words)
}

// These bound the work that one clue can cause.
const (
	maxTyped = 16 // words that are looked up
	maxWords = 8  // of those, the ones that count
)

// Read looks a text up whatever its case, accents and inflection. Failing that, it tries each word, the halves of a compound, and typos.
func (l *Lexicon) Read(typed string) Text {
	clean := text.Clean(typed)
	split := splitWords(clean)
	split = split[:min(len(split), maxTyped)]
	t := Text{typed: typed, folded: fold(typed), phrases: l.phrasesIn(split)}
	if whole := l.find(clean); whole != nil {
		t.words = []*entry{whole}
		return t
	}
	for _, word := range split {
		t.words = append(t.words, l.readWord(word, len(split) > 1 || t.phrases == nil)...)
	}
	if meaningful := slices.DeleteFunc(slices.Clone(t.words), func(e *entry) bool { return e.is(stopWord) }); len(meaningful) > 0 {
		t.words = meaningful
	}
	t.words = t.words[:min(len(t.words), maxWords)]
	return t
}

// phrasesIn returns the longest phrases among some words, from left to right. One word counts only if it is all that there is, or no common word.
func (l *Lexicon) phrasesIn(words []string) (found []*entry) {
	for start := 0; start < len(words); start++ {
		for end := len(words); end > start; end-- {
			span := strings.Join(words[start:end], " ")
			known, whole := l.findPhrase(span), end-start == len(words)
			if known == nil && !whole && end-start > 1 { // such as "ice cream"
				if e := l.lookUp(byFolded, fold(span)); e != nil && e.links != "" && len(splitWords(e.spelling())) > 1 {
					known = e
				}
			}
			if known != nil && (whole || end-start > 1 || !l.find(span).hasAssociations()) {
				found, start = append(found, known), end-1
				break
			}
		}
	}
	return found
}

// readWord returns the word, or else, if it may guess, the halves of a compound or the word without its typo.
func (l *Lexicon) readWord(word string, mayGuess bool) []*entry {
	if e := l.find(word); e != nil {
		return []*entry{e}
	} else if !mayGuess {
		return nil
	}
	if halves := l.splitCompound(word); halves != nil {
		return halves
	}
	return l.correctTypo(fold(word))
}

func (l *Lexicon) find(word string) *entry {
	const sameWord = 0.6
	e := cmp.Or(l.lookUp(byExact, text.Key(word)), l.lookUp(byFolded, fold(word)))
	if e.hasAssociations() || strings.Contains(word, " ") {
		return e
	}
	// The associations have only one form of most words.
	stem := l.stem(word)
	if base := l.lookUp(byBase, stem); base != nil && (e == nil || e.vector.inverse == 0 || e.vector.closeness(&base.vector) >= sameWord) {
		return base
	}
	if e = cmp.Or(e, l.lookUp(byStem, stem)); e == nil { // The stemmers leave some plurals alone, such as the French "pianos".
		return l.lookUp(byFolded, strings.TrimSuffix(fold(word), "s"))
	}
	return e
}

// splitCompound returns the most even split of a compound into words that the associations use, or nothing.
// The second half may be as short as the particle in "tidyup".
func (l *Lexicon) splitCompound(word string) (best []*entry) {
	const shortest, particle, longest = 3, 2, 20
	letters, evenness := []rune(word), 0
	for at := shortest; at <= min(len(letters)-particle, longest); at++ {
		first, second := l.find(string(letters[:at])), l.find(string(letters[at:]))
		if shorter := min(at, len(letters)-at); shorter > evenness && first.hasAssociations() && second.hasAssociations() {
			best, evenness = []*entry{first, second}, shorter
		}
	}
	return best
}

// correctTypo returns a word of the associations that differs from a long word by one letter or by two swapped, or nothing.
func (l *Lexicon) correctTypo(word string) []*entry {
	const shortest, longest = 7, 20
	if len(word) < shortest || len(word) > longest {
		return nil
	}
	for at := 1; at < len(word); at++ {
		before, after := word[:at], word[at+1:]
		tries := []string{before + after, word[:at-1] + word[at:at+1] + word[at-1:at] + after}
		for letter := 'a'; letter <= 'z'; letter++ {
			tries = append(tries, before+string(letter)+after, before+string(letter)+word[at:])
		}
		for _, try := range tries {
			if e := l.lookUp(byFolded, try); e.hasAssociations() {
				return []*entry{e}
			}
		}
	}
	return nil
}
