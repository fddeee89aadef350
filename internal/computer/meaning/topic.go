package meaning

import "math"

const (
	// maxCandidates is how many built-in words are considered as the hidden one.
	maxCandidates = 25
	// clueWeight is how much one clue's fit counts towards the word behind it. It is below 1 because clues are indirect on purpose.
	clueWeight = 0.6
	// likenessWeight is how much a new clue's likeness to the earlier ones counts. It helps when the hidden word is not a built-in one.
	likenessWeight = 0.35
)

// Topic is what some clues for one hidden word give away about it.
type Topic struct {
	clues      []Text
	candidates []*entry
	chances    []float64
}

// Topic works out which of the built-in words could be behind some clues.
func (l *Lexicon) Topic(clues []Text) Topic {
	if len(clues) == 0 {
		return Topic{}
	}
	t := Topic{clues: clues}
	t.candidates, t.chances = l.best(l.builtIn, maxCandidates, func(word *entry) (sum float64) {
		for _, clue := range clues {
			sum += clueWeight * clue.quickFit(word)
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

// emptyTopicFit is the fit of any clue to a topic that has none yet. It is less than an association gives, and more than an unrelated word.
const emptyTopicFit = 1.0

// Fit says how well one more clue would belong to the topic, on the scale of Fit for a word.
func (t Topic) Fit(clue Text) float64 {
	if len(t.clues) == 0 {
		return emptyTopicFit
	}
	expected, likeness := 0.0, 0.0
	for i, word := range t.candidates {
		expected += t.chances[i] * math.Exp(clueWeight*clue.quickFit(word))
	}
	for _, earlier := range t.clues {
		likeness = max(likeness, (Fit(clue, earlier)+Fit(earlier, clue))/2)
	}
	return math.Log(expected) + likenessWeight*likeness
}
