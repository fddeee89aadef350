package room

import (
	"hushword/internal/daily"
	"hushword/internal/game"
	"hushword/internal/room/access"
)

// Daily marks a match as a day's board. It is zero for any other.
type Daily struct {
	Date     daily.Date `json:"date"`
	Language string     `json:"language"`
	Practice bool       `json:"practice,omitempty"`
}

// FirstTry reports whether the match is the one that counts for its player.
func (d Daily) FirstTry() bool { return d.Date != "" && !d.Practice }

// DailyGame returns the game of the daily board, which is the first that is played with a computer and not against one. It may be nil.
func (r *Resources) DailyGame() *game.Game {
	return game.Find(r.Games, func(g *game.Game) bool { return !g.Compete && g.Computer != nil })
}

// AwaitsDaily reports whether the room has a day's board still to be dealt or played out, for this caller.
func (s *State) AwaitsDaily(caller access.Caller, date daily.Date) bool {
	return s.players.bySession(caller.Session()) != nil && (s.settings.Match == 0 || s.running() && s.settings.Daily.Date == date)
}
