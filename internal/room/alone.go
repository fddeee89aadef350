package room

import (
	"math/rand/v2"

	"hushword/internal/daily"
	"hushword/internal/game"
)

// Daily marks a match as a day's board.
type Daily struct {
	Date     daily.Date `json:"date"`
	Language string     `json:"language"`
	Practice bool       `json:"practice,omitempty"` // it is not its player's first try
}

// DailyGame returns the game of the daily board, which is the first that is played with a computer and not against one. It may be nil.
func (s *Shelf) DailyGame() *game.Game {
	return find(s.Games, func(g *game.Game) bool { return !g.Teams && s.Computers[g.ID] != nil })
}

// StartAlone deals a new room's first game, with computers in the other seats.
type StartAlone struct {
	Daily Daily
	Seed  [32]byte // of a daily board, whose deal follows from this alone
}

func (StartAlone) rule() rule {
	return rule{who: forHost, when: func(s *State, _ *Player) bool { return s.settings.Match == 0 }}
}

func (cmd StartAlone) apply(c *change) error {
	c.fillWithComputers()
	c.countKnown()
	if cmd.Daily.Date != "" {
		c.Rand = rand.New(rand.NewChaCha8(cmd.Seed)) //nolint:gosec // ChaCha8 is a secure generator, and the seed is secret.
	}
	if err := c.dealNext(); err != nil {
		return err
	}
	c.settings.Daily = cmd.Daily
	return nil
}

// AwaitsDaily reports whether the room has a day's board still to be dealt or played out, for this caller.
func (s *State) AwaitsDaily(caller Caller, date daily.Date) bool {
	return s.bySession(caller.session) != nil && (s.settings.Match == 0 || s.running() && s.settings.Daily.Date == date)
}
