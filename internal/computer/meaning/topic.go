package meaning

import "math"

const (
	suspects = 25
	// trust is how much one clue's fit counts towards the word behind it. A clue is meant to be oblique.
	trust = 0.6
	// What an unknown word behind the clues would make of another is judged by the clues themselves.
	likenessWeight = 0.35
)

// Topic is what some clues for one hidden word give away about it.
type Topic struct {
	clues    []Text
	suspects []*entry
	chances  []float64
}

// Topic works out which of the built-in words could be behind some clues.
func (l *Lexicon) Topic(clues []Text) Topic {
	if len(clues) == 0 {
		return Topic{}
	}
	t := Topic{clues: clues}
	t.suspects, t.chances = best(l.listed, suspects, func(word *entry) (sum float64) {
		for _, clue := range clues {
			sum += trust * clue.quickFit(word)
		}
		return sum
	})
	highest, total := t.chances[0], 0.0
	for i := range t.chances {
		t.chances[i] = math.Exp(t.chances[i] - highest)
		total += t.chances[i]
	}
	for i := range t.chances {
		t.chances[i] /= total
	}
	return t
}

// unexplored is the fit of any clue to a topic that has none yet: below a link, and above the lack of one.
const unexplored = 1.0

// Fit says how well one more clue would belong to the topic, on the scale of Fit for a word.
func (t Topic) Fit(clue Text) float64 {
	if len(t.clues) == 0 {
		return unexplored
	}
	expected, likeness := 0.0, 0.0
	for i, word := range t.suspects {
		expected += t.chances[i] * math.Exp(trust*clue.quickFit(word))
	}
	for _, earlier := range t.clues {
		likeness = max(likeness, (Fit(clue, earlier)+Fit(earlier, clue))/2)
	}
	return math.Log(expected) + likenessWeight*likeness
}
