package room

import (
	"slices"

	"hushword/internal/game"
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

func (c *change) tally() *Tally {
	c.settings.Tallies = slices.Clone(c.settings.Tallies)
	for i := range c.settings.Tallies {
		if c.settings.Tallies[i].Game == c.settings.Game {
			return &c.settings.Tallies[i]
		}
	}
	c.settings.Tallies = append(c.settings.Tallies, Tally{Game: c.settings.Game})
	return &c.settings.Tallies[len(c.settings.Tallies)-1]
}

// closeMatch carries what outlasts a match into the room.
func (c *change) closeMatch() {
	switch tally := c.tally(); {
	case c.status.Winner != 0:
		tally.Teams[c.status.Winner-1]++
	case c.status.Outcome == game.Won:
		tally.Won++
	case c.status.Outcome == game.Lost:
		tally.Lost++
	case c.status.Outcome == game.Draw:
		tally.Drawn++
	}
	c.result.Writes.Past = new(c.asPast())
	c.result.Writes.DailyDone = c.settings.Kind == DailyRoom && !c.settings.Daily.Practice && c.status.Outcome != game.Ended
	for _, m := range c.members {
		p := c.bySeat(m.Seat)
		p.LastClued = max(p.LastClued, m.LastClued)
		if c.status.For(m.Side) == game.Won {
			p.Wins++
		}
	}
}
