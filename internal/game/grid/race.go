package grid

import "hushword/internal/game"

// These tell the loser of a race between teammates what happened. By is the winner, and Word their clue or card.
var (
	ErrBeatenToClue  = game.NewRefusal(game.Stale, "a teammate's clue arrived first")
	ErrBeatenToGuess = game.NewRefusal(game.Stale, "a teammate's guess arrived first")
	ErrBeatenToStop  = game.NewRefusal(game.Stale, "a teammate ended the turn first")
)

// Latest is the last move that a player made, as a teammate who was too late for it is told.
type Latest struct {
	Side    game.Side
	By      game.Seat
	Refusal *game.Refusal
	Word    string
}

// TooLate refuses a move that was made for an earlier step.
func (l Latest) TooLate(side game.Side, seat game.Seat) error {
	if l.Side != side || l.By == seat {
		return game.ErrStale
	}
	return l.Refusal.With(game.Details{By: l.By, Word: l.Word})
}
