package secretcodes

import (
	"cmp"
	"math"

	"hushword/internal/computer/meaning"
	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
)

// These say how sure the computer must be that a card was meant, to guess it when it could stop or hand over.
const (
	sureForThisClue    = 0.35
	sureForEarlierClue = 0.55
	sureOnTheLastToken = 0.25 // A wrong guess costs less now than it will in sudden death.
	sureInSuddenDeath  = 0.6

	// An assassin is this much worse than an agent is good.
	assassinWeight = 3
	// A clue with no number is taken to be for this many.
	usualNumber = 2
)

// chances has a number from 0 to 1 for each card.
type chances [grid.Cards]float64

func (b *board) guess() game.Move {
	agent, assassin := b.priorChances()
	var latest, ever chances // that a card was meant by the clue in play, and by any
	for i, turn := range b.Turns {
		if turn.Giver == b.Side.Other() {
			meant := b.meantBy(i, agent)
			for card, chance := range meant {
				ever[card] = 1 - (1-ever[card])*(1-chance)
			}
			if i == len(b.Turns)-1 {
				latest = meant
			}
		}
	}
	best := func(meant chances) (card int) {
		value := math.Inf(-1)
		for i, chance := range meant {
			if w := chance + (1-chance)*(agent[i]/2-assassinWeight*assassin[i]/2); w > value && b.mayGuess(i) {
				card, value = i, w
			}
		}
		return card
	}

	if b.Phase == rules.PhaseHunt {
		if card := best(ever); ever[card] >= sureInSuddenDeath || !b.May.HandOver || b.wasHandedTheHunt() {
			return rules.Guess{Card: card}
		}
		return rules.HandOver{}
	}
	turn, forThis, forEarlier := b.Turns[len(b.Turns)-1], sureForThisClue, sureForEarlierClue
	if b.Tokens == 0 {
		forThis, forEarlier = sureOnTheLastToken, sureOnTheLastToken
	}
	if card := best(latest); !b.May.Stop || latest[card] >= forThis && len(turn.Guesses) < cmp.Or(turn.Number, rules.Agents) {
		return rules.Guess{Card: card}
	}
	if card := best(ever); ever[card] >= forEarlier {
		return rules.Guess{Card: card}
	}
	return rules.Stop{}
}

func (b *board) mayGuess(card int) bool {
	return !b.Cards[card].Closed(b.Side) && !b.brief.Avoids(b.Step, rules.Guess{Card: card})
}

// wasHandedTheHunt reports whether the partner has just handed the hunt over, in which case the computer must not hand it back.
func (b *board) wasHandedTheHunt() bool {
	hunt := b.Turns[len(b.Turns)-1]
	return len(hunt.Passes) > 0 && hunt.Passes[len(hunt.Passes)-1].After == len(hunt.Guesses) && hunt.Passes[len(hunt.Passes)-1].By.Seat != ""
}

// proved returns what guesses have shown each card to be on the partner's key, up to some turn.
func (b *board) proved(turns []rules.Turn) (roles [grid.Cards]rules.Role) {
	for _, turn := range turns {
		for _, g := range turn.Guesses {
			if g.Key == b.Side.Other() {
				roles[g.Card] = g.Role
			}
		}
	}
	return roles
}

// priorChances returns each card's chances on the partner's key, from the way that the two keys always overlap.
func (b *board) priorChances() (agent, assassin chances) {
	proved := b.proved(b.Turns)
	untried, agentsFound := map[rules.Role]int{}, map[rules.Role]int{}
	for i, card := range b.Cards {
		switch own := card.Keys[b.Side-1]; proved[i] {
		case "":
			untried[own]++
		case rules.Agent:
			agentsFound[own]++
		}
	}
	for i, card := range b.Cards {
		switch own := card.Keys[b.Side-1]; proved[i] {
		case "":
			agent[i] = float64(rules.Overlap(own, rules.Agent)-agentsFound[own]) / float64(untried[own])
			assassin[i] = float64(rules.Overlap(own, rules.Assassin)) / float64(untried[own])
		case rules.Agent:
			agent[i] = 1
		}
	}
	return agent, assassin
}

// meantBy returns each card's chance of being one that a turn's clue was for. The
// chances add up to the clue's number, so cards found since then leave less for the rest.
func (b *board) meantBy(turn int, agent chances) (meant chances) {
	clue := b.lexicon.Read(b.Turns[turn].Word)
	var odds chances
	for i := range odds {
		odds[i] = agent[i] * math.Exp(meaning.Fit(clue, b.words[i]))
	}
	for _, earlier := range b.Turns[:turn] {
		for _, g := range earlier.Guesses {
			if g.Role == rules.Agent {
				odds[g.Card] = 0 // It was off the board by then.
			}
		}
	}
	// The more a card's odds stand out from this level, the surer it is. Halving the range finds the level.
	low, high := -30.0, 30.0
	for range 30 {
		level, sum := (low+high)/2, 0.0
		for i := range odds {
			meant[i] = odds[i] / (odds[i] + math.Exp(level))
			sum += meant[i]
		}
		if sum > float64(cmp.Or(b.Turns[turn].Number, usualNumber)) {
			low = level
		} else {
			high = level
		}
	}
	return meant
}
