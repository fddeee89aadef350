package secretcodes

import (
	"hushword/internal/game"
	"hushword/internal/game/grid"
)

// GiveClue is one word and a number. Zero sets no limit on the guesses.
type GiveClue struct {
	Word   string
	Number int
	Meant  grid.Set // the agents that it is for, if the giver says
}

// Prepare keeps a clue for the player's next turn, in private. It may be incomplete.
type Prepare GiveClue

// Pencil puts the player's private mark on a card, or rubs it out.
type Pencil struct {
	Card int
	On   bool
}

// Invite asks a computer to give the first clue.
type Invite struct{}

// Guess taps a card, from 0 to 24.
type Guess struct{ Card int }

// Stop ends the guesser's turn.
type Stop struct{}

// HandOver moves the hunt across in sudden death. Either player may do it.
type HandOver struct{}

// The refusals of Secret Codes. Those about a card give its Word.
var (
	ErrAlreadyFound   = game.NewRefusal(game.Invalid, "the card is found already")
	ErrKnownBystander = game.NewRefusal(game.Invalid, "the card is a known bystander on the deciding key")
	ErrManyNotes      = game.NewRefusal(game.Invalid, "the player has changed their marks and prepared clue too often") // N
	ErrBeatenToHunt   = game.NewRefusal(game.Stale, "a teammate moved the hunt first")                                  // By
	ErrHuntStays      = game.NewRefusal(game.Invalid, "the other key has no agent left to hunt")
)
