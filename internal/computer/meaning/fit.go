package meaning

import (
	"math"
	"strings"
)

// A fit is on a scale of log odds: one more makes a word e times as likely to be the one meant.
// The weights were fitted to clues whose meaning is known, as docs/computer.md describes.
const (
	directWeight = 2.3 // the clue's vector and the word's are close
	listedWeight = 0.8 // the clue is among the word's associations
	nearWeight   = 4.5 // it is close to the word, or to one of them
	sharedWeight = 4.1 // their neighbourhoods share words
	centreWeight = 4.8 // the centres of their neighbourhoods are close

	// titleDoubt is taken off the fit of a title that is also a word, such as "Friends".
	titleDoubt = 1.5

	quickDirectWeight  = 6.7
	quickListedWeight  = 6.5
	quickReverseWeight = 1.0
)

// Fit says how well a clue fits a word. It is about 1 for unrelated words, and 10 for a sure link.
// A clue of several words counts as its best phrase or word. Averaging them reads no better.
func Fit(clue, word Text) float64 {
	card := word.asCard()
	fit := func(c *entry) float64 { return highest(card, c.fit) }
	switch {
	case clue.phrases == nil:
		return highest(clue.words, fit)
	case clue.words == nil:
		return highest(clue.phrases, fit)
	case !strings.Contains(clue.typed, " "):
		return max(highest(clue.words, fit), highest(clue.phrases, fit)-titleDoubt)
	}
	return max(highest(clue.words, fit), highest(clue.phrases, fit))
}

// QuickFit is a cheaper and rougher Fit, for narrowing down many candidates.
func QuickFit(clue, word Text) float64 { return highest(word.asCard(), clue.quickFit) }

// highest returns the best score among some entries, or 0 if there are none.
func highest(entries []*entry, score func(*entry) float64) (best float64) {
	for i, e := range entries {
		if s := score(e); s > best || i == 0 {
			best = s
		}
	}
	return best
}

// fit says how well e, as a clue, fits a word.
func (e *entry) fit(word *entry) float64 {
	direct, mine, theirs := e.vector.closeness(&word.vector), e.neighbourhood(), word.neighbourhood()
	return directWeight*direct + listedWeight*word.strengthOfLink(e) + nearWeight*max(direct, theirs.nearestLink(&e.vector)) +
		sharedWeight*math.Sqrt(mine.shared(theirs)) + centreWeight*mine.centre.closeness(&theirs.centre)
}

func (t Text) quickFit(word *entry) float64 {
	fit := func(clue *entry) float64 {
		return quickDirectWeight*clue.vector.closeness(&word.vector) + quickListedWeight*word.strengthOfLink(clue) +
			quickReverseWeight*clue.strengthOfLink(word)
	}
	if t.phrases == nil {
		return highest(t.words, fit)
	}
	return max(highest(t.words, fit), highest(t.phrases, func(e *entry) float64 {
		return fit(e) + quickListedWeight*e.strengthOfLink(word) // No word lists a phrase.
	}))
}

// Plainness says how directly a clue names a word, from about 0 to 1. A synonym scores highest. A name or idiom
// scores low, and so does a clue to a second meaning, which lies far from the centre of the word's associations.
func Plainness(clue, word Text) float64 {
	const ofPhrase = 0.3
	if clue.IsPhrase() {
		return ofPhrase
	}
	return highest(clue.words, func(c *entry) float64 {
		return highest(word.asCard(), func(w *entry) float64 {
			return (c.vector.closeness(&w.vector) + c.neighbourhood().centre.closeness(&w.neighbourhood().centre) + w.strengthOfLink(c)) / 3
		})
	})
}
