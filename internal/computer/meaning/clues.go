package meaning

import (
	"cmp"
	"slices"
)

// extraClues is how many clues are taken from the words that list a word as an association, and
// how many from the nearest vectors if the word has no associations of its own.
const extraClues = 20

// CluesFor returns the clues worth considering for a word. All come from the associations, which suit a family table.
func (l *Lexicon) CluesFor(word Text) (clues []Text) {
	for _, part := range word.parts {
		reverseLinks, _ := best(part.linkedFrom, extraClues, func(e *entry) float64 { return e.strengthOfLink(part.entry) })
		links := part.links
		if links == nil {
			links = l.nearest(part.entry)
		}
		for _, link := range slices.Concat(links, reverseLinks) {
			if !link.unsuitable {
				clues = append(clues, link.text())
			}
		}
	}
	return clues
}

func (l *Lexicon) nearest(word *entry) []*entry {
	nearest, _ := best(l.clues, extraClues, func(e *entry) float64 { return e.vector.closeness(&word.vector) })
	return nearest
}

// Filler returns any legal clue, for when no meaningful one can be found.
func (l *Lexicon) Filler(mayGive func(Text) bool) Text {
	for _, e := range l.clues {
		if mayGive(e.text()) {
			return e.text()
		}
	}
	return Text{typed: "0"} // Only a board of single letters resembles every word.
}

// best returns the n entries with the highest scores, and those scores, the highest first.
func best(entries []*entry, n int, score func(*entry) float64) (chosen []*entry, scores []float64) {
	for _, e := range entries {
		s := score(e)
		if len(scores) == n && s <= scores[n-1] {
			continue
		}
		at, _ := slices.BinarySearchFunc(scores, s, func(have, want float64) int { return cmp.Compare(want, have) })
		chosen, scores = slices.Insert(chosen, at, e), slices.Insert(scores, at, s)
		chosen, scores = chosen[:min(len(chosen), n)], scores[:min(len(scores), n)]
	}
	return chosen, scores
}
