// Package secretcodes is the computer as a partner in Secret Codes. It always does its
// best and uses no chance, so on the daily board it answers equal play equally.
package secretcodes

import (
	"math/rand/v2"

	judge "hushword/internal/computer/grid"

	"hushword/internal/computer/meaning"
	"hushword/internal/game"
	"hushword/internal/game/grid"
	rules "hushword/internal/game/secretcodes"
)

// Player is a game.Computer.
type Player struct{ meaning.Vocabulary }

// Due leaves the first clue to a person. On a side with a person who is here, it only points at what it would guess.
func (Player) Due(observation game.Observation, brief game.Brief) game.Effort {
	o, _ := observation.(*rules.Observation)
	switch mover := brief.MovesFor(game.SeatsOn(o.Members, o.Side)); {
	case o.Side == 0 || o.Holders[0].Gone || o.Holders[1].Gone:
		return game.NoMove
	case mover == o.Seat && o.May.GiveClue && o.Up == o.Side:
		return game.Composing
	case mover == o.Seat && o.May.Guess, mover == "" && o.May.Guess && judge.PointsNow(o.Seat, o.Waiting, o.Pointers, brief):
		return game.Choosing
	}
	return game.NoMove
}

// board is an observation, with its words looked up.
type board struct {
	*rules.Observation
	brief game.Brief
	words *judge.Board
}

// Move gives a clue, guesses, points, stops or hands the hunt over.
func (Player) Move(observation game.Observation, brief game.Brief, _ *rand.Rand) (game.Move, int) {
	o, _ := observation.(*rules.Observation)
	b := &board{o, brief, judge.Read(brief.Language, func(card int) string { return o.Cards[card].Word })}
	if o.May.GiveClue {
		return b.clue(), o.Step
	}
	card, move := b.guess()
	if o.May.Point && brief.MovesFor(game.SeatsOn(o.Members, o.Side)) != o.Seat {
		move = grid.Point{Card: card, On: true}
	}
	return move, o.Step
}

// Object refuses a clue that means nothing to the computers who would have to guess from it.
func (Player) Object(observation game.Observation, brief game.Brief, move game.Move) error {
	o, _ := observation.(*rules.Observation)
	clue, isClue := move.(rules.GiveClue)
	if isClue && brief.MovesFor(game.SeatsOn(o.Members, o.Side.Other())) != "" && !meaning.Open(brief.Language).Read(clue.Word).Understood() {
		return grid.ErrUnreadable.With(game.Details{Word: clue.Word})
	}
	return nil
}
