package room

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/room/standings"
)

// Tally is the evening's results in one game.
type Tally struct {
	Game  string `json:"game"`
	Dealt int    `json:"dealt"` // finished or not
	Won   int    `json:"won,omitempty"`
	Lost  int    `json:"lost,omitempty"`
	Drawn int    `json:"drawn,omitempty"`
	Teams [2]int `json:"teams,omitzero"` // wins
}

func (t *Tally) count(result game.Status) {
	switch {
	case result.Winner != 0:
		t.Teams[result.Winner-1]++
	case result.Outcome == game.Won:
		t.Won++
	case result.Outcome == game.Lost:
		t.Lost++
	case result.Outcome == game.Draw:
		t.Drawn++
	}
}

// tally returns that of the room's game, for the change to edit.
func (c *change) tally() *Tally {
	all := slices.Clone(c.settings.Tallies)
	at := slices.IndexFunc(all, func(t Tally) bool { return t.Game == c.game.ID })
	if at < 0 {
		all, at = append(all, Tally{Game: c.game.ID}), len(all)
	}
	c.settings.Tallies = all
	return &all[at]
}

// closeMatch carries the result of a match that has just ended into the room.
func (c *change) closeMatch() {
	c.tally().count(c.status)
	past := c.asPast()
	past.Result = c.resultOf(c.game, past, c.kind().Coached)
	c.result.Writes.Past = &past
	c.noteBest(past.Result)
	c.closeDailyTry()
	actors, _ := c.scoring()
	for _, m := range c.members {
		p := c.players.bySeat(m.Seat)
		p.LastClued = max(p.LastClued, m.LastClued)
		part := Part{Seat: p.Seat, Session: p.Session, Computer: p.Computer}
		if c.status.For(m.Side) == game.Won && credit(part, actors) != standings.StandIn {
			p.Wins++
		}
	}
}
