package room

import (
	"slices"
	"time"

	"hushword/internal/game"
	"hushword/internal/room/access"
	"hushword/internal/room/clock"
)

// This file is what the passing of time does to a room: who counts as away, and the game's clock.

const (
	// A phone with a flat battery closes no socket, so an open stream proves nothing.
	awayAfter = 30 * time.Second
	// AwayWithoutScript is the longest that anyone stays present without being heard from.
	AwayWithoutScript = 3 * time.Minute
	// ActiveSavedEvery is how far the stored time of the last request may lag.
	ActiveSavedEvery = time.Hour
)

// Heard says when a seat's browser last made a request.
type Heard func(game.Seat) time.Time

func (s *State) whoIsAway(now time.Time, heard Heard) []game.Seat {
	return s.players.seats(func(p *Player) bool {
		quiet := now.Sub(heard(p.Seat))
		return isPerson(p) && (quiet >= AwayWithoutScript || p.Streamed && quiet >= awayAfter || s.unseenFor(p, now, absentAfter))
	})
}

// arrive marks a seat's new browser as present, and clears what it was last told.
func (c *change) arrive(seat game.Seat) {
	c.result.Arrived = seat
	c.noteVisit(c.players.bySeat(seat))
	c.away = game.Without(c.away, func(away game.Seat) bool { return away == seat })
	c.settings.Door = c.settings.Door.EndClaim(c.players.bySeat(seat).Session, access.NoNotice, c.Now)
}

// RequestMatters reports whether NoteRequest would change anything. For most requests it would not.
func (s *State) RequestMatters(session access.Session, streaming bool, now time.Time) bool {
	p := s.players.bySession(session)
	return p != nil && (s.isAway(p.Seat) || streaming && !p.Streamed || now.Sub(s.activeAt) >= ActiveSavedEvery || s.unseenFor(p, now, ActiveSavedEvery))
}

// NoteRequest notes that a player is here. If the request came from a stream, heartbeats are expected from then on.
func (s *State) NoteRequest(session access.Session, streaming bool, inputs Inputs) (Result, error) {
	return s.change(inputs, func(c *change) error {
		if c.Now.Sub(c.activeAt) >= ActiveSavedEvery {
			c.activeAt = c.Now
		}
		p := c.players.bySession(session)
		if p == nil {
			return nil
		}
		p.Streamed = p.Streamed || streaming
		if c.noteVisit(p); c.isAbsent(p.Seat) {
			return c.welcomeBack(p)
		}
		return nil
	})
}

// TickMatters reports whether Tick would change anything.
func (s *State) TickMatters(now time.Time, heard Heard) bool {
	return s.settings.Clock.Due(now) || s.settings.Door.Due(now) || s.absenceMatters(now) ||
		len(s.settings.announcements.expire(now).Standing) != len(s.settings.Standing) || !slices.Equal(s.away, s.whoIsAway(now, heard))
}

// Tick marks people away, runs the clock, and expires notices, claims and links.
func (s *State) Tick(inputs Inputs) (Result, error) {
	return s.change(inputs, func(c *change) error {
		c.followGameWithClock()
		var expired bool
		if c.settings.Clock, expired = c.settings.Clock.Run(c.Now); expired {
			return c.record(c.match.Expire())
		}
		return nil
	})
}

func (c *change) followGameWithClock() {
	if allowed := c.settings.Timers.For(c.status); allowed != 0 && c.running() {
		c.settings.Clock = c.settings.Clock.Follow(c.status.Timed, allowed, c.match.ShortHanded(c.table()), c.Now)
	} else {
		c.settings.Clock = clock.Clock{}
	}
}

// AfterOutage takes up a room in which nobody could move for a while. As after a restart,
// the clock goes on from its stored time. Storing that again shows that the outage is over.
func (s *State) AfterOutage(inputs Inputs) (Result, error) {
	return s.change(inputs, func(c *change) error {
		if c.settings.Clock = c.settings.Clock.GoingOnFrom(c.Now); c.settings.Clock.Ticking() {
			c.result.Writes.Settings = &c.settings
		}
		return nil
	})
}

// Pause stops the clock.
type Pause struct{}

func (Pause) rule() rule {
	return rule{who: forLeader, when: func(a asker) bool { return a.settings.Clock.Ticking() }, ofMatch: true}
}

func (Pause) apply(c *change) error {
	c.settings.Clock = c.settings.Clock.WithPause(true, c.Now)
	return nil
}

// Resume starts a paused clock again.
type Resume struct{}

func (Resume) rule() rule {
	return rule{who: forLeader, when: func(a asker) bool { return a.settings.Clock.Paused }, ofMatch: true}
}

func (Resume) apply(c *change) error {
	c.settings.Clock = c.settings.Clock.WithPause(false, c.Now)
	return nil
}
