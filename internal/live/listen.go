package live

import (
	"slices"
	"time"

	"hushword/internal/room"
)

const (
	maxStreams       = 6   // for one browser in one room
	maxPublicStreams = 100 // televisions and strangers in one room
)

// Listener is one open stream. Neither of its functions may block.
type Listener struct {
	Caller room.Caller
	Wake   func() // the room has changed
	Drop   func() // a newer stream has taken this one's place
}

// Listen adds a listener, which keeps the room in memory until Unlisten. A
// browser past its limit loses its oldest stream, which on bad Wi-Fi is a dead one.
func (r *Room) Listen(l *Listener) error {
	r.Beat(l.Caller)
	r.mu.Lock()
	defer r.mu.Unlock()
	var own []*Listener
	public := 0
	for _, other := range r.listeners {
		if other.Caller == l.Caller {
			own = append(own, other)
		}
		if !r.Has(other.Caller) {
			public++
		}
	}
	switch {
	case l.Caller.Session() != "" && len(own) >= maxStreams:
		own[0].Drop()
		r.removeListener(own[0])
	case !r.Has(l.Caller) && public >= maxPublicStreams:
		return TooFast(time.Minute)
	}
	r.listeners = append(r.listeners, l)
	return nil
}

// Unlisten removes a listener.
func (r *Room) Unlisten(l *Listener) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.removeListener(l)
}

func (r *Room) removeListener(l *Listener) {
	r.listeners = slices.DeleteFunc(r.listeners, func(other *Listener) bool { return other == l })
}

func (r *Room) wake() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, l := range r.listeners {
		l.Wake()
	}
}

func (r *Room) listened() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.listeners) > 0
}
