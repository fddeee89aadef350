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

// DailyGame returns the game that has a daily board, and a computer to play it with. It may be nil.
func (r *Resources) DailyGame() *game.Game {
	return game.Find(r.Games, func(g *game.Game) bool { return g.Daily != nil && g.Computer != nil })
}

// Daily returns the mark of the match on screen, and whether that match is over.
func (s *State) Daily() (board Daily, over bool) { return s.settings.Daily, s.over() }

// DailyWrites is what a change does to people's tries at the daily boards. It is zero for almost every change.
type DailyWrites struct {
	Became daily.State // of the try that this room holds, when it ends
	Score  game.Score  // of a finished one
	// The seat at a daily board has moved between these browsers, and its player's tries go with it.
	MovedFrom, MovedTo access.Session
}

// closeDailyTry ends the try, if the match that has just ended is one.
func (c *change) closeDailyTry() {
	switch {
	case !c.settings.Daily.FirstTry():
	case c.status.Outcome == game.Ended:
		c.result.Writes.Daily.Became = daily.GivenUp
	default:
		c.result.Writes.Daily = DailyWrites{Became: daily.Finished, Score: c.game.Daily(c.match.Observe(c.settings.Host, c.table()))}
	}
}

// carryDailyTries gives the caller the tries of the browser whose seat they have taken, if that seat is at a daily board.
// Otherwise the new browser would lose the streak, and get a first try at a board that it has seen.
func (c *change) carryDailyTries(from access.Session) {
	if c.settings.Daily.Date != "" {
		c.result.Writes.Daily = DailyWrites{MovedFrom: from, MovedTo: c.session()}
	}
}

// InLobby reports whether no match is on screen.
func (s *State) InLobby() bool { return s.inLobby() }
