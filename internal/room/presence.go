package room

import (
	"slices"
	"time"

	"hushword/internal/game"
)

const (
	// A phone with a flat battery closes no socket, so an open stream proves nothing.
	awayAfter = 30 * time.Second
	// AwayWithoutScript is the longest that anyone stays present without being heard from.
	AwayWithoutScript = 3 * time.Minute
	// ActiveSavedEvery is how far the stored time of the last visit may lag.
	ActiveSavedEvery = time.Hour
)

// Heard says when a seat's browser last made a request.
type Heard func(game.Seat) time.Time

func (s *State) whoIsAway(now time.Time, heard Heard) []game.Seat {
	return s.seats(func(p *Player) bool {
		quiet := now.Sub(heard(p.Seat))
		return isPerson(p) && (quiet >= AwayWithoutScript || p.Streamed && quiet >= awayAfter)
	})
}

// ClaimedSeats lists the seats whose owners were away when a claim was made for them.
// They must not count as heard from just because the server has restarted.
func (s *Settings) ClaimedSeats() (seats []game.Seat) {
	for _, cl := range s.Claims {
		if cl.Side == 0 {
			seats = append(seats, cl.Seat)
		}
	}
	return seats
}

// VisitMatters reports whether Visit would change anything. Most requests do not.
func (s *State) VisitMatters(session Session, streaming bool, now time.Time) bool {
	p := s.bySession(session)
	return p != nil && (s.isAway(p.Seat) || streaming && !p.Streamed || now.Sub(s.activeAt) >= ActiveSavedEvery)
}

// Visit notes a request from a player. If it came from a stream, heartbeats are expected from then on.
func (s *State) Visit(session Session, streaming bool, inputs Inputs) (Result, error) {
	return s.change(inputs, func(c *change) error {
		if p := c.bySession(session); p != nil && streaming {
			p.Streamed = true
		}
		if c.Now.Sub(c.activeAt) >= ActiveSavedEvery {
			c.activeAt = c.Now
		}
		return nil
	})
}

// TickMatters reports whether Tick would change anything.
func (s *State) TickMatters(now time.Time, heard Heard) bool {
	return s.clockDue(now) || s.noticesDue(now) ||
		!slices.Equal(s.away, s.whoIsAway(now, heard)) ||
		slices.ContainsFunc(s.settings.Claims, func(cl claim) bool { return !now.Before(cl.Expires) }) ||
		slices.ContainsFunc(s.settings.Transfers, func(t transfer) bool { return !now.Before(t.Expires) })
}

// Tick does what the passing of time asks: it marks people away, runs the clock, and expires claims and links.
func (s *State) Tick(inputs Inputs) (Result, error) { return s.change(inputs, (*change).runClock) }

// arrive marks a seat's new browser as present, and clears what it was last told.
func (c *change) arrive(seat game.Seat) {
	c.result.Arrived = seat
	c.away = without(c.away, func(away game.Seat) bool { return away == seat })
	session := c.bySeat(seat).Session
	c.dropClaim(session)
	c.tell(session, NoNotice)
}
