package live

import (
	"slices"
	"time"

	"hushword/internal/room"
)

// A page that is on screen sends a heartbeat every ten seconds, whether or not it has a stream.
const looksFor = 15 * time.Second

// Absent lists the people in a state of this room who are not looking at it on any device.
// A locked phone closes its stream, and so is absent well before it counts as away.
func (r *Room) Absent(s *room.State, now time.Time) []room.Player {
	r.mu.Lock()
	defer r.mu.Unlock()
	return s.Absent(func(p *room.Player, away bool) bool {
		return now.Sub(r.activityOf(p.Seat).heard) < looksFor ||
			!away && slices.ContainsFunc(r.listeners, func(l *Listener) bool { return l.Caller.Session() == p.Session })
	})
}

// ID returns the room's row in the database.
func (r *Room) ID() int64 { return r.id }
