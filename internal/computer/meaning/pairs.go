package meaning

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"hushword/internal/text"
)

// Some words are harmless alone, and a slur or a demeaning stereotype side by side. A line of a file
// of pairs has two groups of words, of which none on the left may meet one on the right.
// The table has a sorted list of "WORD GROUP" for each word, folded and stemmed. A line's two groups differ in their last bit.

func (d *draft) addPair(left string, right []string) {
	for _, words := range [][]string{strings.Fields(left), right} {
		for _, word := range words {
			d.pairs = append(d.pairs, fold(word)+" "+strconv.Itoa(d.groups), d.stem(word)+" "+strconv.Itoa(d.groups))
		}
		d.groups++
	}
}

// Unsuited returns a test of whether a clue makes an unsuitable pair with any of the words in play.
// It does not ask which of them the clue is meant for, since a partner tries it against them all.
func (l *Lexicon) Unsuited(inPlay []Text) func(clue Text) bool {
	opposite := map[int]bool{}
	for _, word := range inPlay {
		for _, group := range l.groupsOf(word) {
			opposite[group^1] = true
		}
	}
	return func(clue Text) bool {
		return len(opposite) > 0 && slices.ContainsFunc(l.groupsOf(clue), func(group int) bool { return opposite[group] })
	}
}

// groupsOf looks up a text as a whole, each word in it, and either end of each in a language that joins words freely.
func (l *Lexicon) groupsOf(t Text) (groups []int) {
	const shortestEnd = 4
	forms := []string{t.folded}
	for _, word := range t.words {
		forms = append(forms, word.forms().stem)
	}
	for _, word := range splitWords(text.Key(t.typed)) {
		for _, form := range []string{fold(word), l.stem(word)} {
			forms = append(forms, form)
			for n := shortestEnd; l.compounds && n <= len(form)-shortestEnd; n++ {
				forms = append(forms, form[:n], form[n:])
			}
		}
	}
	slices.Sort(forms)
	for _, form := range slices.Compact(forms) {
		prefix := form + " "
		first := sort.Search(l.pairs.len(), func(i int) bool { return l.pairs.at(i) >= prefix })
		for i := first; i < l.pairs.len() && strings.HasPrefix(l.pairs.at(i), prefix); i++ {
			group, _ := strconv.Atoi(l.pairs.at(i)[len(prefix):]) // addPair wrote it.
			groups = append(groups, group)
		}
	}
	return groups
}
