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
	mostMeant = 3
	// Every candidate is judged quickly, and this many again with care.
	shortList = 70

	// These are in agents found.
	bystanderCost = 0.1
	assassinCost  = 4
	againWorth    = 0.8 // of an agent that an earlier clue was for, which the partner may yet find by that
	mostUrgent    = 4   // of one that is still without a clue, among the lastClues
	lastClues     = 2

	// A partner sees links that the computer does not. They count as one more card that fits this well.
	unforeseen = 3.0
)

// plan is a clue, and what it is expected to bring.
type plan struct {
	clue  meaning.Text
	meant grid.Set
	count int
	worth float64
}

func (b *board) clue() rules.GiveClue {
	var plans []plan
	worths := b.worths()
	for _, clue := range b.candidates() {
		plans = append(plans, b.judge(clue, &worths, meaning.QuickFit))
	}
	bestFirst := func(x, y plan) int { return cmp.Compare(y.worth, x.worth) }
	slices.SortStableFunc(plans, bestFirst)
	var fair []plan
	for _, p := range plans {
		if len(fair) < shortList && b.mayGive(p.clue) {
			fair = append(fair, b.judge(p.clue, &worths, meaning.Fit))
		}
	}
	if len(fair) == 0 { // It came late to a board of words that it does not know.
		return rules.GiveClue{Word: b.lexicon.Filler(b.mayGive).String(), Number: 1}
	}
	best := slices.MinFunc(fair, bestFirst)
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

// judge imagines a partner who picks among the open cards by how well each fits, and finds the best number for a clue.
func (b *board) judge(clue meaning.Text, worths *[grid.Cards]float64, fit func(clue, word meaning.Text) float64) plan {
	var pull chances
	var agents []int
	astray, deadly := math.Exp(unforeseen), 0.0
	for card, word := range b.words {
		if !b.open(card) {
			continue
		}
		pull[card] = math.Exp(fit(clue, word))
		switch b.role(card) {
		case rules.Agent:
			agents = append(agents, card)
		case rules.Bystander:
			astray += pull[card]
		case rules.Assassin:
			deadly += pull[card]
		}
	}
	slices.SortStableFunc(agents, func(x, y int) int { return cmp.Compare(pull[y], pull[x]) })

	best, tried, stillRight := plan{worth: math.Inf(-1)}, plan{clue: clue}, 1.0
	for _, card := range agents[:min(len(agents), mostMeant)] {
		all := pull[card] + astray + deadly
		tried.worth += stillRight * (worths[card]*pull[card] - bystanderCost*astray - assassinCost*deadly) / all
		tried.meant, tried.count = tried.meant|1<<card, tried.count+1
		stillRight *= pull[card] / all
		if tried.worth > best.worth {
			best = tried
		}
	}
	return best
}

func (b *board) wasMeant(card int) bool {
	return slices.ContainsFunc(b.Meant[:], func(meant grid.Set) bool { return meant.Has(card) })
}

// worths returns what it would be to have each agent found. One that no clue has been for
// is worth more as the clues run out, since it would be a blind guess in sudden death.
func (b *board) worths() (worths [grid.Cards]float64) {
	cluesLeft, unclued := (b.Tokens+1)/2, 0.0
	if b.Holders[b.Side.Other()-1].Done {
		cluesLeft = b.Tokens
	}
	for card := range b.Cards {
		if b.open(card) && b.role(card) == rules.Agent && !b.wasMeant(card) {
			unclued++
		}
	}
	for card := range worths {
		switch due := unclued / float64(cluesLeft); {
		case b.wasMeant(card):
			worths[card] = againWorth
		case cluesLeft <= lastClues:
			worths[card] = min(max(due*due, 1), mostUrgent)
		default:
			worths[card] = 1
		}
	}
	return worths
}
