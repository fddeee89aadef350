package secretcodes

import (
	"slices"

	judge "hushword/internal/computer/grid"

	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
)

// These are what finding an agent is worth, if not 1.
const (
	repeatValue    = 0.8 // of an agent that an earlier clue was for, which the partner may yet find by that
	maxUrgentValue = 4   // of one that is still without a clue, among the lastClues
	lastClues      = 2
)

func (b *board) clue() rules.GiveClue {
	var given []string
	for _, turn := range b.Turns {
		if turn.Giver != 0 {
			given = append(given, turn.Word)
		}
	}
	clue := b.words.BestClue(b.values(), judge.MaxNumber, given)
	return rules.GiveClue{Word: clue.Word, Number: clue.Number, Meant: clue.Meant}
}

func (b *board) role(card int) rules.Role { return b.Cards[card].Keys[b.Side-1] }

// open reports whether the partner could guess a card.
func (b *board) open(card int) bool { return !b.Cards[card].Closed(b.Side.Other()) }

func (b *board) wasMeant(card int) bool {
	return slices.ContainsFunc(b.Meant[:], func(meant grid.Set) bool { return meant.Has(card) })
}

// values returns what a guess at each card would be worth. An agent that no clue has been for
// is worth more as the clues run out, since it would be a blind guess in sudden death.
func (b *board) values() (values judge.PerCard) {
	cluesLeft, unclued := (b.Tokens+1)/2, 0.0
	if b.Holders[b.Side.Other()-1].Done {
		cluesLeft = b.Tokens
	}
	for card := range b.Cards {
		if b.open(card) && b.role(card) == rules.Agent && !b.wasMeant(card) {
			unclued++
		}
	}
	for card := range values {
		switch due := unclued / float64(cluesLeft); {
		case !b.open(card):
		case b.role(card) == rules.Bystander:
			values[card] = judge.Bystander
		case b.role(card) == rules.Assassin:
			values[card] = judge.Assassin
		case b.wasMeant(card):
			values[card] = repeatValue
		case cluesLeft <= lastClues:
			values[card] = min(max(due*due, 1), maxUrgentValue)
		default:
			values[card] = 1
		}
	}
	return values
}
