// Package secretcodes is the computer as a partner in Secret Codes. It always does its
// best and uses no chance, so on the daily board it answers equal play equally.
package secretcodes

import (
	"math/rand/v2"
	"slices"

	"hushword/internal/computer/meaning"
	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
)

// Player is a game.Computer.
type Player struct{ meaning.Vocabulary }

// Due says whether the computer has a move to make. It leaves the game's first clue to the person.
func (Player) Due(observation game.Observation, _ game.Brief) game.Effort {
	switch o, _ := observation.(*rules.Observation); {
	case o.Holders[0].Gone || o.Holders[1].Gone:
		return game.NoMove
	case o.May.GiveClue && o.Up == o.Side:
		return game.Composing
	case o.May.Guess:
		return game.Choosing
	}
	return game.NoMove
}

// board is an observation, with its words looked up.
type board struct {
	*rules.Observation
	brief   game.Brief
	lexicon *meaning.Lexicon
	words   [grid.Cards]meaning.Text
}

// Move gives a clue, guesses, stops or hands the hunt over.
func (Player) Move(observation game.Observation, brief game.Brief, _ *rand.Rand) (game.Move, int) {
	o, _ := observation.(*rules.Observation)
	b := &board{Observation: o, brief: brief, lexicon: meaning.Open(brief.Language)}
	for i, card := range o.Cards {
		b.words[i] = b.lexicon.Read(card.Word)
	}
	if o.May.GiveClue {
		return b.clue(), o.Step
	}
	return b.guess(), o.Step
}

// Object refuses a clue that means nothing to the computer who would have to guess from it.
func (Player) Object(observation game.Observation, brief game.Brief, move game.Move) error {
	o, _ := observation.(*rules.Observation)
	clue, isClue := move.(rules.GiveClue)
	if isClue && slices.Contains(brief.Computers, o.Holders[o.Side.Other()-1].Seat) && !meaning.Open(brief.Language).Read(clue.Word).Understood() {
		return rules.ErrUnreadable.With(game.Details{Word: clue.Word})
	}
	return nil
}
