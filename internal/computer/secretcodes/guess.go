package secretcodes

import (
	"cmp"

	judge "hushword/internal/computer/grid"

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
)

// guess returns the likeliest card, and what to do: guess it, stop or hand the hunt over.
func (b *board) guess() (int, game.Move) {
	agent, assassin := b.priorChances()
	var latest, ever judge.PerCard // the chance that a card was meant by the clue in play, and by any
	for i, turn := range b.Turns {
		if turn.Giver == b.Side.Other() {
			meant := b.meantBy(i, agent)
			ever.Or(meant)
			if i == len(b.Turns)-1 {
				latest = meant
			}
		}
	}
	best := func(meant judge.PerCard) int {
		for i, chance := range meant {
			meant[i] = chance + (1-chance)*(agent[i]/2-assassinWeight*assassin[i]/2)
		}
		return meant.Best(b.mayGuess)
	}

	if b.Phase == rules.PhaseHunt {
		if card := best(ever); ever[card] >= sureInSuddenDeath || !b.May.HandOver || b.wasHandedTheHunt() {
			return card, rules.Guess{Card: card}
		}
		return best(ever), rules.HandOver{}
	}
	turn, forThis, forEarlier := b.Turns[len(b.Turns)-1], sureForThisClue, sureForEarlierClue
	if b.Tokens == 0 {
		forThis, forEarlier = sureOnTheLastToken, sureOnTheLastToken
	}
	if card := best(latest); !b.May.Stop || latest[card] >= forThis && len(turn.Guesses) < cmp.Or(turn.Number, rules.Agents) {
		return card, rules.Guess{Card: card}
	}
	if card := best(ever); ever[card] >= forEarlier {
		return card, rules.Guess{Card: card}
	}
	return best(ever), rules.Stop{}
}

func (b *board) mayGuess(card int) bool {
	return !b.Cards[card].Closed(b.Side) && !b.brief.Avoids(b.Step, rules.Guess{Card: card})
}

// wasHandedTheHunt keeps it from handing back what its partner has just passed up.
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
func (b *board) priorChances() (agent, assassin judge.PerCard) {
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

// meantBy returns each card's chance of being one that a turn's clue was for.
func (b *board) meantBy(turn int, agent judge.PerCard) judge.PerCard {
	for _, earlier := range b.Turns[:turn] {
		for _, g := range earlier.Guesses {
			if g.Role == rules.Agent {
				agent[g.Card] = 0 // It was off the board by then.
			}
		}
	}
	return b.words.MeantBy(b.Turns[turn].Word, b.Turns[turn].Number, agent)
}
