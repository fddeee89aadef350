package secretcodes

import (
	"math"

	judge "hushword/internal/computer/grid"

	rules "hushword/internal/game/secretcodes"
)

// These are the chances that the partner finds an agent if no further clue is given for it.
const (
	foundUnclued = 0.005
	// It may be on the partner's key too, so each round that is still to come adds this much.
	foundMeanwhile = 0.04
	// One that an earlier clue was for lies between these, by how well that clue fits it.
	foundByWeakClue, foundByGoodClue = 0.1, 0.5
)

func (b *board) clue() rules.GiveClue {
	var given []string
	for _, turn := range b.Turns {
		if turn.Giver != 0 {
			given = append(given, turn.Word)
		}
	}
	cluesLeft := (b.Tokens + 1) / 2
	if b.Holders[b.Side.Other()-1].Done {
		cluesLeft = b.Tokens
	}
	var values, unaided judge.PerCard
	for card := range values {
		switch {
		case !b.open(card):
		case b.role(card) == rules.Bystander:
			values[card] = judge.Bystander
		case b.role(card) == rules.Assassin:
			values[card] = judge.Assassin
		default:
			values[card], unaided[card] = 1, foundUnclued+foundMeanwhile*float64(cluesLeft-1)
		}
	}
	for turn, meant := range b.Meant {
		for card := range values {
			if meant.Has(card) && values[card] > 0 {
				unaided[card] = max(unaided[card], foundByWeakClue, foundByGoodClue*b.words.Leads(b.Turns[turn].Word, card, values))
			}
		}
	}
	clue := b.words.PlannedClue(values, judge.Outlook{Clues: cluesLeft, Unaided: unaided, Partner: b.partnersChance(b.Tokens - cluesLeft)}, given)
	return rules.GiveClue{Word: clue.Word, Number: clue.Number, Meant: clue.Meant}
}

// partnersChance returns the chance that the agents on the partner's key alone are found, with the partner's own clues and some spare ones.
func (b *board) partnersChance(clues int) func(spare int) float64 {
	const (
		pace      = 1.3 // how many of them a clue finds
		steepness = 1.3 // in log odds, for each agent that the partner is ahead of that pace
	)
	agents := float64(b.onlyPartners())
	return func(spare int) float64 {
		if agents == 0 {
			return 1
		}
		return 1 / (1 + math.Exp(steepness*(agents-pace*float64(clues+spare))))
	}
}

// onlyPartners counts the open agents that are not on the computer's key, so that only its own guesses can find them.
func (b *board) onlyPartners() int {
	count := rules.Overlap(rules.Bystander, rules.Agent) + rules.Overlap(rules.Assassin, rules.Agent)
	for card, c := range b.Cards {
		if c.Found && b.role(card) != rules.Agent {
			count--
		}
	}
	return count
}

func (b *board) role(card int) rules.Role { return b.Cards[card].Keys[b.Side-1] }

// open reports whether the partner could guess a card.
func (b *board) open(card int) bool { return !b.Cards[card].Closed(b.Side.Other()) }
