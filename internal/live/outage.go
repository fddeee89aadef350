package live

import (
	"sync"
	"sync/atomic"
	"time"

	"hushword/internal/room"
)

// A server that has not run for this long was paused, and was not merely busy.
const longestBeat = 3 * time.Second

// pulse notices time in which the process did not run, as when its machine is paused.
type pulse struct {
	mu     sync.Mutex
	last   time.Time    // zero unless Run keeps the pulse
	paused atomic.Int64 // nanoseconds, in all
}

func (p *pulse) beat() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.note(time.Now())
}

// feel is for changes, which may run before the first beat after a pause.
func (p *pulse) feel() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.last.IsZero() {
		p.note(time.Now())
	}
}

func (p *pulse) note(now time.Time) {
	if gap := now.Sub(p.last); !p.last.IsZero() && gap > longestBeat {
		p.paused.Add(int64(gap))
	}
	p.last = now
}

// interrupted reports whether the room has been through a time in which nobody could move.
func (r *Room) interrupted() bool {
	return r.unsaved.Load() || r.paused.Load() != r.rooms.pulse.paused.Load()
}

// recoverFromOutage follows a stall of the server or a failed write as a restart would: the clock
// goes on from its stored time, and nobody has become away. It needs r.changing.
func (r *Room) recoverFromOutage() error {
	r.rooms.pulse.feel()
	if !r.interrupted() {
		return nil
	}
	paused := r.rooms.pulse.paused.Load()
	r.discountPause(time.Duration(paused - r.paused.Swap(paused)))
	r.unsaved.Store(false)
	return r.commit((*room.State).AfterOutage)
}

// discountPause takes a pause off the time for which everyone has been quiet.
func (r *Room) discountPause(pause time.Duration) {
	now := r.rooms.Now()
	r.mu.Lock()
	defer r.mu.Unlock()
	for i := range r.activity {
		a := &r.activity[i]
		a.heard = a.heard.Add(min(pause, now.Sub(a.heard)))
	}
}
