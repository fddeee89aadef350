package secretcodes

import (
	"cmp"

	judge "hushword/internal/computer/grid"

	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
)

const (
	// A turn costs its token however it ends, so a bystander is no worse than stopping. The computer goes on while
	// the chance of an agent outweighs that of an assassin, which counts as this many agents.
	assassinWeight = 4
	// A later clue may do better than a guess at an earlier one, so there an assassin counts as this many.
	beyondAssassinWeight = 6
	// Once the partner has no clue left to give, an agent that is not found now must be found in sudden death, where any miss loses.
	lastAssassinWeight = 3
	// ownAgentWorth is what a card counts for, beyond the clue in play, if it is on the computer's key too. Its own clue can find that one.
	ownAgentWorth = 0.3

	// It makes no guess that is less likely than this to have been meant, since a later clue will do better.
	leastMeant = 0.3
	// With fewer tokens than this, a later clue is harder to afford, and leastMeant shrinks in step.
	ampleTokens = 8

	// sureInSuddenDeath is how likely an agent must be for it to guess when it could hand over.
	sureInSuddenDeath = 0.7
)

// guess returns the best card, and what to do: guess it, stop or hand the hunt over.
func (b *board) guess() (int, game.Move) {
	agent, assassin := b.priorChances()
	var latest, ever judge.PerCard // the chance that a card was meant by the clue in play, and by any
	for i, turn := range b.Turns {
		if turn.Giver == b.Side.Other() {
			latest = b.meantBy(i, agent)
			ever.Or(latest)
		}
	}
	unclued := b.shareUnclued(&agent, &ever)
	for card, meant := range ever {
		agent[card], assassin[card] = meant+(1-meant)*agent[card]*unclued, (1-meant)*assassin[card]
	}
	if b.Phase == rules.PhaseHunt {
		return b.hunt(agent)
	}

	weight, weightBeyond := float64(assassinWeight), float64(beyondAssassinWeight)
	least, leastBeyond := leastMeant*min(1, float64(b.Tokens)/ampleTokens), leastMeant
	if lastClue := b.Tokens == 0 || b.Tokens == 1 && !b.Holders[b.Side-1].Done; lastClue && b.onlyPartners() > 0 {
		weight, weightBeyond, least, leastBeyond = lastAssassinWeight, lastAssassinWeight, 0, 0
	}
	var gain, gainBeyond judge.PerCard
	for card, chance := range agent {
		gain[card] = chance - weight*assassin[card]
		if b.role(card) == rules.Agent {
			chance *= ownAgentWorth
		}
		gainBeyond[card] = chance - weightBeyond*assassin[card]
	}
	bestOf := func(gain, meant *judge.PerCard, least float64) (card int, worthTrying bool) {
		worth := func(card int) bool { return b.mayGuess(card) && gain[card] > 0 && meant[card] >= least }
		card = gain.Best(worth)
		return card, worth(card)
	}
	// The clue in play comes first, since a miss at an earlier one would waste it.
	turn := b.Turns[len(b.Turns)-1]
	if card, ok := bestOf(&gain, &latest, least); ok && len(turn.Guesses) < cmp.Or(turn.Number, rules.Agents) {
		return card, rules.Guess{Card: card}
	}
	if card, ok := bestOf(&gainBeyond, &ever, leastBeyond); ok {
		return card, rules.Guess{Card: card}
	}
	card := gain.Best(b.mayGuess)
	if !b.May.Stop {
		return card, rules.Guess{Card: card}
	}
	return card, rules.Stop{}
}

// hunt is the guess in sudden death. It gambles only on the cards that its partner cannot find for it.
func (b *board) hunt(agent judge.PerCard) (int, game.Move) {
	card := agent.Best(func(card int) bool {
		return b.mayGuess(card) && (b.role(card) != rules.Agent || agent[card] >= sureInSuddenDeath || b.onlyPartners() == 0)
	})
	if agent[card] >= sureInSuddenDeath || !b.May.HandOver || b.wasHandedTheHunt() {
		return card, rules.Guess{Card: card}
	}
	return card, rules.HandOver{}
}

// shareUnclued returns the share of the partner's open agents that no clue has been for.
func (b *board) shareUnclued(agent, meant *judge.PerCard) float64 {
	var agents, clued float64
	for card := range b.Cards {
		if !b.Cards[card].Closed(b.Side) {
			agents, clued = agents+agent[card], clued+meant[card]
		}
	}
	return max(0, 1-clued/max(agents, 1))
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
