package room

import (
	"slices"
	"time"

	"hushword/internal/game"
)

// A page that has been quiet for this long has missed a heartbeat, and is not being looked at.
const unseenAfter = 15 * time.Second

// absence is the first turn of which a player has missed a move.
type absence struct {
	Seat game.Seat `json:"seat"`
	Turn int       `json:"turn"`
}

// Missed says whether the game has gone on without the viewer, and from which game.Status.Turn.
// It lasts until the next move that they are there for.
type Missed struct {
	Any  bool
	Turn int
}

// noteAbsences is for a public move that is about to be made.
func (c *change) noteAbsences() {
	for _, m := range c.members {
		unseen := c.person(m.Seat) != nil && c.Now.Sub(c.Heard(m.Seat)) >= unseenAfter
		switch noted := c.missedBy(m.Seat).Any; {
		case unseen && !noted:
			c.settings.Absences = game.Append(c.settings.Absences, absence{m.Seat, c.status.Turn})
		case noted && !unseen:
			c.settings.Absences = without(c.settings.Absences, func(a absence) bool { return a.Seat == m.Seat })
		}
	}
}

func (s *State) missedBy(seat game.Seat) Missed {
	if i := slices.IndexFunc(s.settings.Absences, func(a absence) bool { return a.Seat == seat }); i >= 0 {
		return Missed{true, s.settings.Absences[i].Turn}
	}
	return Missed{}
}
