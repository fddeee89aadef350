package live

import (
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

const (
	chatterBurst = 20
	chatterRate  = 2 // a second
)

// presence is who has been heard from, and who is listening. None of it is stored.
type presence struct {
	mu        sync.Mutex
	activity  []activity
	listeners []*Listener
}

// activity is what one seat has done lately.
type activity struct {
	seat    game.Seat
	heard   time.Time
	chatter *rate.Limiter
}

// activityOf needs r.mu. Someone not heard from since the server started counts as
// heard at that moment, so that a restart does not mark everyone away.
func (r *Room) activityOf(seat game.Seat) *activity {
	for i := range r.activity {
		if r.activity[i].seat == seat {
			return &r.activity[i]
		}
	}
	r.activity = append(r.activity, activity{seat: seat, heard: r.rooms.started})
	return &r.activity[len(r.activity)-1]
}

func (r *Room) hear(seat game.Seat, at time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.activityOf(seat).heard = at
}

func (r *Room) lastHeard(seat game.Seat) time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.activityOf(seat).heard
}

func (r *Room) forget(players []room.Player) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, p := range players {
		r.activity = slices.DeleteFunc(r.activity, func(a activity) bool { return a.seat == p.Seat })
	}
}

// Touch notes a request from the caller.
func (r *Room) Touch(caller access.Caller) { r.touch(caller.Session(), false) }

// Beat notes a heartbeat, which also shows that the caller's page has a stream.
func (r *Room) Beat(caller access.Caller) { r.touch(caller.Session(), true) }

func (r *Room) touch(session access.Session, streaming bool) {
	s, now := r.State(), r.rooms.Now()
	seat, seated := s.SeatOf(session)
	if !seated {
		return
	}
	r.hear(seat, now)
	if s.RequestMatters(session, streaming, now) {
		// A failed write has been logged, and must not keep anyone from seeing the room.
		_ = r.change(func(s *room.State, inputs room.Inputs) (room.Result, error) {
			return s.NoteRequest(session, streaming, inputs)
		})
	}
}

func (r *Room) spendChatter(seat game.Seat, now time.Time) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	a := r.activityOf(seat)
	if a.chatter == nil {
		a.chatter = rate.NewLimiter(chatterRate, chatterBurst)
	}
	allowed := a.chatter.AllowN(now, 1)
	if !allowed {
		return TooFast(time.Second / chatterRate)
	}
	return nil
}
