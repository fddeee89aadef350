package meaning

import (
	"iter"
	"slices"
	"strings"

	"hushword/internal/text"
)

// pairs holds words that are harmless alone, and a slur or a demeaning stereotype side by side.
// It gives the groups that a folded word or a stem is in. Each line of the file is two groups, whose numbers differ in their last bit.
type pairs map[string][]int

// readPairs reads lines such as "left words: right words".
func readPairs(lines iter.Seq[string], stem func(string) string) pairs {
	p, group := pairs{}, 0
	for line := range lines {
		left, right, _ := strings.Cut(line, ":")
		for _, words := range []string{left, right} {
			for word := range strings.FieldsSeq(words) {
				for _, form := range slices.Compact([]string{fold(word), stem(word)}) {
					p[form] = append(p[form], group)
				}
			}
			group++
		}
	}
	return p
}

// Demeans reports whether a clue makes an unsuitable pair with any of the words in play. It does not ask
// which of them the clue is meant for, since a partner tries it against them all.
func (l *Lexicon) Demeans(clue Text, inPlay []Text) bool {
	for _, group := range l.groupsOf(clue) {
		if slices.ContainsFunc(inPlay, func(word Text) bool { return slices.Contains(l.groupsOf(word), group^1) }) {
			return true
		}
	}
	return false
}

// groupsOf looks up a text as a whole, each word in it, and either end of each, in case that it is a compound.
func (l *Lexicon) groupsOf(t Text) []int {
	const shortestEnd = 4
	groups := slices.Clone(l.pairs[t.folded])
	for _, part := range t.parts {
		groups = append(groups, l.pairs[part.stem]...)
	}
	for _, word := range splitWords(text.Key(t.typed)) {
		for _, form := range []string{fold(word), l.stem(word)} {
			groups = append(groups, l.pairs[form]...)
			for n := shortestEnd; n <= len(form)-shortestEnd; n++ {
				groups = append(append(groups, l.pairs[form[:n]]...), l.pairs[form[n:]]...)
			}
		}
	}
	return groups
}
