package decrypt

import (
	"math"
	"slices"

	"hushword/internal/computer/meaning"
	rules "hushword/internal/game/decrypt"
)

const (
	// A clue whose keyword fits by this much more than the other three is as clear as it need be.
	clearMargin = 5.0
	// A less clear clue loses this much for each point that it falls short, since a team that misreads twice has lost.
	unclearCost = 1.5
	// A clue gains this much for each point of fit, while there is no reason to hide.
	fitWeight = 0.3
	// The cost of a clue that the opponents could place grows by this much with each round.
	exposureCost = 0.35
	// The cost of a plain clue, such as a synonym, begins at the first of these, and grows by the second with each round.
	plainCost, plainCostPerRound = 2.0, 1.5
	// Up to this much chance is added to each clue's score, so that games differ.
	randomWeight = 1.0
)

func (t *position) encrypt() (clues [3]string) {
	var keywords [rules.Keywords]meaning.Text
	for i := range keywords {
		keywords[i] = t.keyword(i)
	}
	var used []meaning.Text
	for _, turn := range t.Past {
		for _, clue := range turn.Clues {
			if turn.Team == t.Side {
				used = append(used, t.lexicon.Read(clue))
			}
		}
	}
	unsuited := t.lexicon.Unsuited(keywords[:])
	mayGive := func(clue meaning.Text) bool {
		return !slices.ContainsFunc(keywords[:], clue.Resembles) && !slices.ContainsFunc(used, clue.Resembles) && !unsuited(clue)
	}
	sheet := t.sheet(t.Side)
	for place, digit := range t.Writing.Code {
		best, bestScore := t.lexicon.Filler(mayGive), math.Inf(-1)
		for _, clue := range slices.Concat(t.lexicon.CluesFor(keywords[digit-1]), t.lexicon.PhrasesFor(keywords[digit-1])) {
			if w := t.score(clue, digit-1, keywords, sheet); w > bestScore && mayGive(clue) {
				best, bestScore = clue, w
			}
		}
		clues[place], used = best.String(), append(used, best)
	}
	return clues
}

// score weighs how surely its team would place a clue against how surely the opponents would.
func (t *position) score(clue meaning.Text, meant int, keywords [rules.Keywords]meaning.Text, sheet [rules.Keywords]meaning.Topic) float64 {
	fit, exposure := meaning.Fit(clue, keywords[meant]), sheet[meant].Fit(clue)
	rival, decoy := 0.0, math.Inf(-1)
	for other := range keywords {
		if other != meant {
			rival, decoy = max(rival, meaning.Fit(clue, keywords[other])), max(decoy, sheet[other].Fit(clue))
		}
	}
	secrecy := t.caution * exposureCost * float64(t.Round()-1)
	plain := t.caution * (plainCost + plainCostPerRound*float64(t.Round()-1)) * meaning.Plainness(clue, keywords[meant])
	unclear := unclearCost * (1 + secrecy) * max(0, clearMargin-(fit-rival))
	return fitWeight*fit/(1+secrecy) - plain - unclear - secrecy*max(-1, exposure-decoy) + randomWeight*t.rng.Float64()
}
