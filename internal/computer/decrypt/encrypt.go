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
	// Below that, it loses this much for each point, since a team that misreads twice has lost.
	unclearCost = 1.5
	// With no reason to hide, it prefers the plainest clue by this much for each point of fit.
	plainWorth = 0.3
	// What giving a column away costs grows by this much for each turn that the team has had.
	exposureCost = 0.35
	variety      = 1.0
)

func (t *table) encrypt() (clues [3]string) {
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
	mayGive := func(clue meaning.Text) bool {
		return !slices.ContainsFunc(keywords[:], clue.Resembles) && !slices.ContainsFunc(used, clue.Resembles)
	}
	sheet := t.sheet(t.Side)
	for place, digit := range t.Writing.Code {
		best, worth := t.lexicon.Filler(mayGive), math.Inf(-1)
		for _, clue := range t.lexicon.CluesFor(keywords[digit-1]) {
			if w := t.judge(clue, digit-1, keywords, sheet); w > worth && mayGive(clue) {
				best, worth = clue, w
			}
		}
		clues[place], used = best.String(), append(used, best)
	}
	return clues
}

// judge weighs how surely its team would place a clue against how surely the opponents would.
func (t *table) judge(clue meaning.Text, meant int, keywords [rules.Keywords]meaning.Text, sheet [rules.Keywords]meaning.Topic) float64 {
	fit, exposure := meaning.Fit(clue, keywords[meant]), sheet[meant].Fit(clue)
	rival, decoy := 0.0, math.Inf(-1)
	for other := range keywords {
		if other != meant {
			rival, decoy = max(rival, meaning.Fit(clue, keywords[other])), max(decoy, sheet[other].Fit(clue))
		}
	}
	secrecy := t.guile * exposureCost * float64(t.Round()-1)
	return plainWorth*fit/(1+secrecy) - unclearCost*max(0, clearMargin-(fit-rival)) - secrecy*max(-1, exposure-decoy) + variety*t.rng.Float64()
}
