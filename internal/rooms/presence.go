package rooms

import (
	"math"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"hushword/internal/game"
)

const (
	// A phone with a flat battery closes no socket, so an open stream proves nothing.
	awayAfter         = 30 * time.Second
	awayWithoutScript = 3 * time.Minute
	activeSavedEvery  = time.Hour

	chatterBurst = 20
	chatterRate  = 2 // a second
)

// presence is who has been heard from, and who is listening. None of it is stored.
type presence struct {
	mu        sync.Mutex
	pulses    []pulse
	listeners []*Listener
}

type pulse struct {
	seat    game.Seat
	heard   time.Time
	chatter *rate.Limiter
}

// pulseOf needs r.mu. Someone not heard from since the server started counts as
// heard at that moment, so that a restart does not mark everyone away.
func (r *Room) pulseOf(seat game.Seat) *pulse {
	for i := range r.pulses {
		if r.pulses[i].seat == seat {
			return &r.pulses[i]
		}
	}
	r.pulses = append(r.pulses, pulse{seat: seat, heard: r.rooms.started})
	return &r.pulses[len(r.pulses)-1]
}

func (r *Room) hear(seat game.Seat, at time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.pulseOf(seat).heard = at
}

// resumePresence keeps a claimed seat away across a restart: its owner has not returned.
func (r *Room) resumePresence(s *state) {
	for _, cl := range s.Claims {
		if cl.Side == 0 {
			r.hear(cl.Seat, time.Time{})
		}
	}
	s.away = r.whoIsAway(s, r.rooms.Now())
}

func (r *Room) whoIsAway(s *state, now time.Time) []game.Seat {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.pulses) > 2*maxPeople {
		r.pulses = slices.DeleteFunc(r.pulses, func(p pulse) bool { return s.bySeat(p.seat) == nil })
	}
	return s.seats(func(p *player) bool {
		quiet := now.Sub(r.pulseOf(p.seat).heard)
		return quiet >= awayWithoutScript || p.streamed && quiet >= awayAfter
	})
}

// arrive marks the caller's new seat as present, and clears what they were last told.
func (c *change) arrive(seat game.Seat) {
	c.room.hear(seat, c.now)
	c.away = without(c.away, func(away game.Seat) bool { return away == seat })
	session := c.bySeat(seat).session
	c.dropClaim(session)
	c.tell(session, "")
}

// Has reports whether the caller is in the room.
func (r *Room) Has(caller Caller) bool { return r.state.Load().bySession(caller.session) != nil }

// Touch notes a request from the caller.
func (r *Room) Touch(caller Caller) { r.touch(caller, false) }

// Beat notes a heartbeat, which also shows that the caller's page has a stream.
func (r *Room) Beat(caller Caller) { r.touch(caller, true) }

func (r *Room) touch(caller Caller, streaming bool) {
	s, now := r.state.Load(), r.rooms.Now()
	p := s.bySession(caller.session)
	if p == nil {
		return
	}
	r.hear(p.seat, now)
	idle := now.Sub(s.activeAt) >= activeSavedEvery
	if !idle && !s.isAway(p.seat) && (p.streamed || !streaming) {
		return
	}
	// A failed write has been logged, and must not keep anyone from seeing the room.
	_ = r.update(func(c *change) error {
		if p := c.bySession(caller.session); p != nil && streaming {
			p.streamed = true
		}
		if idle {
			c.activeAt = now
		}
		return nil
	})
}

func (r *Room) allowChatter(seat game.Seat, now time.Time) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.pulseOf(seat)
	if p.chatter == nil {
		p.chatter = rate.NewLimiter(chatterRate, chatterBurst)
	}
	if p.chatter.AllowN(now, 1) {
		return nil
	}
	return TooFast(time.Second / chatterRate)
}

// TooFast refuses something that may be tried again after wait.
func TooFast(wait time.Duration) error {
	return &game.Refusal{Reason: game.Limited, Message: game.Message{ID: "refuse.too-fast", N: int(math.Ceil(wait.Seconds()))}}
}
