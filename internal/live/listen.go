package live

import (
	"slices"

	"hushword/internal/quota"
	"hushword/internal/room/access"
)

const (
	maxStreams       = 6   // for one browser in one room
	maxPublicStreams = 100 // in one room: so many televisions, and so many strangers at the door
)

// Listener is one open stream. Neither of its functions may block.
type Listener struct {
	Caller  access.Caller
	Address quota.Address
	TV      bool
	Wake    func() // the room has changed
	Drop    func() // a newer stream has taken this one's place
}

// Listen adds a listener, which keeps the room in memory until Unlisten. Past a limit
// an earlier stream makes way for it, so nobody can keep others out by holding streams.
func (r *Room) Listen(l *Listener) error {
	r.Beat(l.Caller)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.Closed() { // It left memory just now, and would never wake this stream.
		return Busy(tickEvery)
	}
	if loser := r.makesWayFor(l); loser != nil {
		loser.Drop()
		r.removeListener(loser)
	}
	r.listeners = append(r.listeners, l)
	return nil
}

// makesWayFor needs r.mu. A stream of someone in the room makes way only for another of
// their own, and a television only for a television.
func (r *Room) makesWayFor(l *Listener) *Listener {
	var own, alike []*Listener
	public := !r.Has(l.Caller)
	for _, other := range r.listeners {
		if other.Caller == l.Caller {
			own = append(own, other)
		}
		if public && other.TV == l.TV && !r.Has(other.Caller) {
			alike = append(alike, other)
		}
	}
	switch {
	case l.Caller.Session() != "" && len(own) >= maxStreams:
		return own[0] // On bad Wi-Fi the oldest is a dead one.
	case len(alike) >= maxPublicStreams:
		// The real television may share its address with a flood. It then came
		// before the flood or has just come, so it is not the one in the middle.
		held := ofGreediest(alike)
		return held[len(held)/2]
	}
	return nil
}

// ofGreediest returns the listeners of the address that has the most, oldest first.
func ofGreediest(listeners []*Listener) (most []*Listener) {
	held := map[quota.Address][]*Listener{}
	for _, l := range listeners {
		held[l.Address] = append(held[l.Address], l)
		if len(held[l.Address]) >= len(most) {
			most = held[l.Address]
		}
	}
	return most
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
