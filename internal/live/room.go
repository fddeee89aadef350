package live

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"hushword/db"
	"hushword/internal/quota"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// Room is one room, loaded.
type Room struct {
	rooms *Rooms
	code  string
	id    int64

	load    sync.Once
	loadErr error
	place   *quota.Slot
	used    time.Time     // guarded by rooms.mu
	opener  quota.Address // so is this: the first client to ask for the room, whose turns its computers take
	evicted bool          // so is this: another room has its place, and the next tick unloads it

	changing sync.Mutex // one change at a time; readers never take it
	state    atomic.Pointer[room.State]
	revision atomic.Uint64
	closed   atomic.Bool
	weight   atomic.Int64 // the bytes of its game's events
	unsaved  atomic.Bool  // its last write failed
	paused   atomic.Int64 // how much of the server's pauses it has made up for

	pending []pending // only Think touches these
	queued  bool      // and this: the room is among rooms.thinkers

	presence
}

// Code returns the room's code.
func (r *Room) Code() string { return r.code }

// Closed reports whether the room has been deleted, or has left memory.
func (r *Room) Closed() bool { return r.closed.Load() }

// State returns the room as it stands on disk. It never waits for a write.
func (r *Room) State() *room.State { return r.state.Load() }

// Revision changes whenever anyone's view of the room may have, just after State does. No two rooms have the same.
func (r *Room) Revision() uint64 { return r.revision.Load() }

// Has reports whether the caller is in the room.
func (r *Room) Has(caller access.Caller) bool {
	_, seated := r.State().SeatOf(caller.Session())
	return seated
}

// Do carries out a request. It returns nil only once the result is on disk.
func (r *Room) Do(request room.Request) error {
	r.Touch(request.Caller)
	newcomer := !r.Has(request.Caller)
	err := r.DoFromAfar(request)
	if _, joins := request.Command.(room.Join); joins && newcomer && err == nil {
		r.bringAnimal(request.Caller)
	}
	return err
}

// DoFromAfar is Do for a caller who is not looking at the room, so an away seat stays away.
func (r *Room) DoFromAfar(request room.Request) error {
	return r.change(func(s *room.State, inputs room.Inputs) (result room.Result, err error) {
		if err := r.fetch(context.Background(), s, request, &inputs); err != nil {
			return result, err
		}
		result, err = s.Decide(request, inputs)
		if err != nil || !result.Chatter {
			return result, err
		}
		seat, _ := s.SeatOf(request.Caller.Session())
		return result, r.spendChatter(seat, inputs.Now)
	})
}

// change is the one path of every change to a room. If decide refuses or panics,
// or its result cannot be stored, the next state is dropped and nobody ever sees it.
func (r *Room) change(decide func(*room.State, room.Inputs) (room.Result, error)) error {
	r.changing.Lock()
	defer r.changing.Unlock()
	if r.Closed() {
		return ErrNoRoom
	}
	if err := r.recoverFromOutage(); err != nil {
		return err
	}
	return r.commit(decide)
}

// commit needs r.changing.
func (r *Room) commit(decide func(*room.State, room.Inputs) (room.Result, error)) error {
	now := r.rooms.Now()
	result, err := decide(r.State(), room.Inputs{Now: now, Heard: r.lastHeard, Rand: r.rooms.rng})
	if err == nil {
		err = r.spaceFor(&result)
	}
	if err != nil {
		return err
	}
	if !result.Writes.Empty() {
		err := r.rooms.write(func(ctx context.Context, q *db.Queries) error { return store(ctx, q, r.id, &result.Writes) })
		if err != nil {
			r.unsaved.Store(true)
			return err
		}
		r.weigh(result.Writes.Deal != nil, result.Writes.Moves)
		if said := result.Writes.Said; said != nil {
			r.weigh(false, nil, *said)
		}
	}
	if result.Arrived != "" {
		r.hear(result.Arrived, now)
	}
	r.forget(result.Writes.Deleted)
	r.state.Store(result.Next)
	if result.Visible {
		r.revision.Store(r.rooms.revisions.Add(1))
		r.wake()
	}
	return nil
}
