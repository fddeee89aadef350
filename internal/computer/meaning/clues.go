package meaning

import (
	"cmp"
	"slices"
)

const (
	// extraClues is how many clues are taken from the words that list a word as an association, how many
	// from the nearest vectors if the word has no associations of its own, and how many phrases.
	extraClues = 20
	// A phrase is a fair clue only for its strongest associations.
	strongestOfPhrase = 6
)

// CluesFor returns the single words worth considering as clues for a word. All come from the associations, which suit a family table.
func (l *Lexicon) CluesFor(word Text) (clues []Text) {
	for _, part := range word.asCard() {
		var links []*entry
		for _, link := range part.links.all {
			links = append(links, l.entry(link))
		}
		if links == nil {
			links, _ = l.best(l.clues, extraClues, func(e *entry) float64 { return e.vector.closeness(&part.vector) })
		}
		reverseLinks, _ := l.best(part.linkedFrom, extraClues, func(e *entry) float64 {
			if e.is(phrase) {
				return 0
			}
			return e.strengthOfLink(part)
		})
		for _, link := range slices.Concat(links, reverseLinks) {
			if !link.is(unsuitable | phrase) {
				clues = append(clues, link.text())
			}
		}
	}
	return clues
}

// PhrasesFor returns the names, titles and idioms that bring a word to mind.
func (l *Lexicon) PhrasesFor(word Text) (clues []Text) {
	for _, part := range word.asCard() {
		phrases, strengths := l.best(part.linkedFrom, extraClues, func(e *entry) float64 {
			if !e.is(phrase) || e.is(unsuitable) {
				return 0
			}
			return e.strengthOfLink(part)
		})
		for i, e := range phrases {
			if strengths[i] > strengthAt(strongestOfPhrase) {
				clues = append(clues, l.Read(e.spelling()))
			}
		}
	}
	return clues
}

// Filler returns any legal clue, for when no meaningful one can be found.
func (l *Lexicon) Filler(mayGive func(Text) bool) Text {
	for _, clue := range l.clues.all {
		if t := l.entry(clue).text(); mayGive(t) {
			return t
		}
	}
	return Text{typed: "0"} // Only a board of single letters resembles every word.
}

// best returns the n entries with the highest scores, and those scores, the highest first.
func (l *Lexicon) best(among ids, n int, score func(*entry) float64) (chosen []*entry, scores []float64) {
	e := new(entry) // Most are not chosen, so they share this one.
	for _, one := range among.all {
		e.read(l, one)
		s := score(e)
		if len(scores) == n && s <= scores[n-1] {
			continue
		}
		at, _ := slices.BinarySearchFunc(scores, s, func(have, want float64) int { return cmp.Compare(want, have) })
		chosen, scores = slices.Insert(chosen, at, l.entry(one)), slices.Insert(scores, at, s)
		chosen, scores = chosen[:min(len(chosen), n)], scores[:min(len(scores), n)]
	}
	return chosen, scores
}
