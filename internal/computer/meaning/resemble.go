package meaning

import (
	"slices"
	"strings"
)

// forms is what a word is compared by.
type forms struct{ folded, stem string }

func (e *entry) forms() *forms {
	if e.cachedForms == nil {
		e.cachedForms = &forms{fold(e.spelling()), e.lexicon.stem(e.spelling())}
	}
	return e.cachedForms
}

// Resembles reports whether a clue is too like a word to be given beside it: either holds the other, or they are forms of one word.
func (t Text) Resembles(word Text) bool {
	if word.folded != "" && (strings.Contains(t.folded, word.folded) || strings.Contains(word.folded, t.folded)) {
		return true
	}
	return slices.ContainsFunc(t.words, func(e *entry) bool { return slices.ContainsFunc(word.words, e.isFormOf) })
}

// isFormOf reports whether two words may be forms of one. It errs towards yes, and includes derived and irregular forms, such as teeth for tooth.
func (e *entry) isFormOf(other *entry) bool {
	const longStart, longStem, veryClose = 5, 4, 0.6
	mine, theirs, shared := e.forms(), other.forms(), 0
	for shared < min(len(mine.folded), len(theirs.folded)) && mine.folded[shared] == theirs.folded[shared] {
		shared++
	}
	return e.family == other.family || shared >= longStart ||
		len(theirs.stem) >= longStem && strings.Contains(mine.folded, theirs.stem) ||
		len(mine.stem) >= longStem && shared >= len(mine.stem)-1 && shared >= len(theirs.folded)-2 ||
		shared > 0 && e.vector.closeness(&other.vector) >= veryClose
}
