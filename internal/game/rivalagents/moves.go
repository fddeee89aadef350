package rivalagents

import (
	"hushword/internal/game"
	"hushword/internal/game/grid"
)

// A guesser may also grid.Point.

// GiveClue is one word and a number. Zero and Any set no limit on the guesses.
type GiveClue struct {
	Word   string
	Number int
	Any    bool     // in place of a number
	Meant  grid.Set // the agents that it is for, if the giver says
}

// Guess turns over a card, from 0 to 24.
type Guess struct{ Card int }

// Stop ends the team's turn.
type Stop struct{}

// PassKey gives the key of a giver who is away, or has left, to a teammate.
type PassKey struct{ To game.Seat }

// The refusals of Rival Agents, beside those of package grid.
var (
	ErrTurnedOver = game.NewRefusal(game.Invalid, "the card is turned over already") // Word
	ErrKnowsKey   = game.NewRefusal(game.Forbidden, "the player has been shown the key")
	ErrKeyStays   = game.NewRefusal(game.Stale, "the key cannot be passed on")
)
