package meaning

import (
	"math"
	"slices"
)

// A fit is on a scale of log odds: one more makes a word e times as likely to be the one meant.
// The weights were fitted to clues whose meaning is known, as docs/computer.md describes.
const (
	directWeight = 1.9 // the clue's vector and the word's are close
	listedWeight = 0.8 // the clue is among the word's associations
	nearWeight   = 4.6 // it is close to the word, or to one of them
	sharedWeight = 3.5 // their neighbourhoods share words
	centreWeight = 4.5 // the centres of their neighbourhoods are close

	quickDirectWeight  = 6.7
	quickListedWeight  = 6.5
	quickReverseWeight = 1.0
)

// Fit says how well a clue fits a word. It is about 1 for unrelated words, and 10 for a sure link.
func Fit(clue, word Text) float64 {
	return clue.best(func(c *textWord) float64 { return word.best(c.fit) })
}

// QuickFit is a cheaper and rougher Fit, for narrowing down many candidates.
func QuickFit(clue, word Text) float64 {
	return word.best(func(w *textWord) float64 { return clue.quickFit(w.entry) })
}

// best returns the highest score among a text's parts, or 0 if it has none.
func (t Text) best(score func(*textWord) float64) (best float64) {
	for i, part := range t.parts {
		if s := score(part); s > best || i == 0 {
			best = s
		}
	}
	return best
}

// fit says how well s, as a clue, fits a word.
func (s *textWord) fit(word *textWord) float64 {
	direct, mine, theirs := s.vector.closeness(&word.vector), s.neighbourhood(), word.neighbourhood()
	near := direct
	for rank, link := range word.links {
		near = max(near, link.vector.closeness(&s.vector)/(1+float64(rank)/40))
	}
	return directWeight*direct + listedWeight*word.strengthOfLink(s.entry) + nearWeight*near +
		sharedWeight*math.Sqrt(mine.shared(theirs)) + centreWeight*mine.centre.closeness(&theirs.centre)
}

func (t Text) quickFit(word *entry) float64 {
	return t.best(func(clue *textWord) float64 {
		return quickDirectWeight*clue.vector.closeness(&word.vector) + quickListedWeight*word.strengthOfLink(clue.entry) +
			quickReverseWeight*clue.strengthOfLink(word)
	})
}

// strengthOfLink returns how strongly e is associated with any form of another word, or 0 if it is not.
func (e *entry) strengthOfLink(to *entry) float64 {
	if rank := slices.Index(e.linkFamilies, to.family); rank >= 0 {
		return strengthAt(rank)
	}
	return 0
}

// strengthAt is 1 for a word's first association, and half that for its 21st.
func strengthAt(rank int) float64 { return 1 / (1 + float64(rank)/20) }
