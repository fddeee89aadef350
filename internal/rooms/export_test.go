package rooms

import (
	"time"
)

// NewCode is newCode.
var NewCode = newCode

// Durable returns all of a room's state that a restart must bring back.
func (r *Room) Durable() any {
	s := *r.state.Load()
	s.away, s.clockFrom, s.activeAt = nil, time.Time{}, time.Unix(s.activeAt.Unix(), 0)
	if len(s.players) == 0 {
		s.players = nil
	}
	return s
}
