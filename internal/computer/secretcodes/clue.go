package secretcodes

import (
	"cmp"
	"math"
	"slices"

	"hushword/internal/computer/meaning"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
)

const (
	maxClueNumber = 3
	// Every candidate is judged quickly, and this many again with care.
	shortlistSize = 70

	// Costs and values are measured in agents found.
	bystanderCost  = 0.1
	assassinCost   = 4
	repeatValue    = 0.8 // of an agent that an earlier clue was for, since the partner may still find it from that clue
	maxUrgentValue = 4   // of an agent that has had no clue, once only lastClues are left
	lastClues      = 2

	// A partner sees links that the computer does not. They count as one more card that fits this well.
	unknownLinkFit = 3.0
)

// plan is a clue, with the agents that it is for and its expected value.
type plan struct {
	clue  meaning.Text
	meant grid.Set
	count int
	value float64
}

func (b *board) clue() rules.GiveClue {
	var plans []plan
	agentValues := b.agentValues()
	for _, clue := range b.candidates() {
		plans = append(plans, b.evaluate(clue, &agentValues, meaning.QuickFit))
	}
	bestFirst := func(x, y plan) int { return cmp.Compare(y.value, x.value) }
	slices.SortStableFunc(plans, bestFirst)
	var legal []plan
	for _, p := range plans {
		if len(legal) < shortlistSize && b.mayGive(p.clue) {
			legal = append(legal, b.evaluate(p.clue, &agentValues, meaning.Fit))
		}
	}
	if len(legal) == 0 { // The computer took over a seat at a board of words that it does not know.
		return rules.GiveClue{Word: b.lexicon.Filler(b.mayGive).String(), Number: 1}
	}
	best := slices.MinFunc(legal, bestFirst)
	return rules.GiveClue{Word: best.clue.String(), Number: best.count, Meant: best.meant}
}

func (b *board) role(card int) rules.Role { return b.Cards[card].Keys[b.Side-1] }

// open reports whether the partner could guess a card.
func (b *board) open(card int) bool { return !b.Cards[card].Closed(b.Side.Other()) }

func (b *board) candidates() (clues []meaning.Text) {
	seen := map[string]bool{}
	for card, word := range b.words {
		if !b.open(card) || b.role(card) != rules.Agent {
			continue
		}
		for _, clue := range b.lexicon.CluesFor(word) {
			if spelt := clue.String(); !seen[spelt] {
				seen[spelt], clues = true, append(clues, clue)
			}
		}
	}
	return clues
}

// mayGive rules out anything like a word on the board, found or not, and a clue that has been given.
func (b *board) mayGive(clue meaning.Text) bool {
	return !slices.ContainsFunc(b.words[:], clue.Resembles) &&
		!slices.ContainsFunc(b.Turns, func(turn rules.Turn) bool { return turn.Giver != 0 && clue.Resembles(b.lexicon.Read(turn.Word)) })
}

// evaluate imagines a partner who picks among the open cards by how well each fits, and finds the best number for a clue.
func (b *board) evaluate(clue meaning.Text, agentValues *[grid.Cards]float64, fit func(clue, word meaning.Text) float64) plan {
	var odds chances
	var agents []int
	bystanderOdds, assassinOdds := math.Exp(unknownLinkFit), 0.0
	for card, word := range b.words {
		if !b.open(card) {
			continue
		}
		odds[card] = math.Exp(fit(clue, word))
		switch b.role(card) {
		case rules.Agent:
			agents = append(agents, card)
		case rules.Bystander:
			bystanderOdds += odds[card]
		case rules.Assassin:
			assassinOdds += odds[card]
		}
	}
	slices.SortStableFunc(agents, func(x, y int) int { return cmp.Compare(odds[y], odds[x]) })

	best, tried, stillRight := plan{value: math.Inf(-1)}, plan{clue: clue}, 1.0
	for _, card := range agents[:min(len(agents), maxClueNumber)] {
		all := odds[card] + bystanderOdds + assassinOdds
		tried.value += stillRight * (agentValues[card]*odds[card] - bystanderCost*bystanderOdds - assassinCost*assassinOdds) / all
		tried.meant, tried.count = tried.meant|1<<card, tried.count+1
		stillRight *= odds[card] / all
		if tried.value > best.value {
			best = tried
		}
	}
	return best
}

func (b *board) wasMeant(card int) bool {
	return slices.ContainsFunc(b.Meant[:], func(meant grid.Set) bool { return meant.Has(card) })
}

// agentValues returns the value of having each agent found. An agent that has had no clue
// is worth more as the clues run out, since it would be a blind guess in sudden death.
func (b *board) agentValues() (agentValues [grid.Cards]float64) {
	cluesLeft, unclued := (b.Tokens+1)/2, 0.0
	if b.Holders[b.Side.Other()-1].Done {
		cluesLeft = b.Tokens
	}
	for card := range b.Cards {
		if b.open(card) && b.role(card) == rules.Agent && !b.wasMeant(card) {
			unclued++
		}
	}
	for card := range agentValues {
		switch due := unclued / float64(cluesLeft); {
		case b.wasMeant(card):
			agentValues[card] = repeatValue
		case cluesLeft <= lastClues:
			agentValues[card] = min(max(due*due, 1), maxUrgentValue)
		default:
			agentValues[card] = 1
		}
	}
	return agentValues
}
