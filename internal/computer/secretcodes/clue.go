package secretcodes

import (
	judge "hushword/internal/computer/grid"

	rules "hushword/internal/game/secretcodes"
)

// These are the chances that the partner finds an agent if no further clue is given for it.
const (
	foundUnclued = 0.005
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
			values[card], unaided[card] = 1, foundUnclued
		}
	}
	for turn, meant := range b.Meant {
		for card := range values {
			if meant.Has(card) && values[card] > 0 {
				unaided[card] = max(unaided[card], foundByWeakClue, foundByGoodClue*b.words.Leads(b.Turns[turn].Word, card, values))
			}
		}
	}
	clue := b.words.PlannedClue(values, unaided, cluesLeft, given)
	return rules.GiveClue{Word: clue.Word, Number: clue.Number, Meant: clue.Meant}
}

func (b *board) role(card int) rules.Role { return b.Cards[card].Keys[b.Side-1] }

// open reports whether the partner could guess a card.
func (b *board) open(card int) bool { return !b.Cards[card].Closed(b.Side.Other()) }
