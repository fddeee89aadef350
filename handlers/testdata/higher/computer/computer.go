// Package computer plays the toy game's guesser.
package computer

import (
	"math/rand/v2"

	"hushword/handlers/testdata/higher/rules"
	"hushword/internal/game"
)

// Player halves the range with each try.
type Player struct{}

// Due reports a move whenever the seat may try a number.
func (Player) Due(seen game.Observation, _ game.Brief) game.Effort {
	if seen.(*rules.Observation).MayTry {
		return game.Choosing
	}
	return game.NoMove
}

// Move tries the middle of the numbers that are left.
func (Player) Move(seen game.Observation, _ game.Brief, _ *rand.Rand) (game.Move, int) {
	o := seen.(*rules.Observation)
	return rules.Try{Number: (o.Above + o.Below) / 2}, o.Step
}

// The game has no words, so there is none that the computer cannot read.

func (Player) Object(game.Observation, game.Brief, game.Move) error { return nil }
func (Player) Speaks(string) bool                                   { return true }
func (Player) Knows(string, string) bool                            { return true }
