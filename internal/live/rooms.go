// Package live owns the rooms in memory, and when and how a change is made durable
// and seen: lock, decide, commit, publish, wake the streams. SQLite is the truth,
// and a room in memory is a cache of it. Who may do what is package room's business.
package live

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/quota"
	"hushword/internal/room"
)

// Config is what rooms need from the program around them.
type Config struct {
	room.Resources
	Store    *db.Store
	Log      *slog.Logger
	MaxRooms int
	Keep     time.Duration // how long an idle room lasts
	// KeepNamed is how long an idle room with a name lasts, and an idle person's record. It is never less than Keep.
	KeepNamed time.Duration

	// For these, zero is no limit.
	MaxBytes    int64 // of the database
	MaxLoaded   int   // rooms in memory
	LoadedShare int   // of those, how many one address may have brought there

	// Tests set these. They default to the wall clock and crypto/rand.
	Now    func() time.Time
	Source rand.Source
}

// Rooms is every room of one server.
type Rooms struct {
	Config
	rng      *rand.Rand
	started  time.Time
	watchers []func([]*Room)
	sweeps   []func(context.Context)

	mu     sync.Mutex
	loaded map[string]*Room

	places    quota.Pool
	thinkers  quota.FairQueue[*Room] // rooms whose computer is ready to move; only Think touches it
	revisions atomic.Uint64

	pulse             pulse
	health            health
	changes, failures atomic.Int64
	size, weight      atomic.Int64 // the bytes of the database, and of the events in memory
	moved             bool         // what Inspect last found
	doubting          bool         // the last sweep spared rooms because of a jump in the date
}

// New returns the rooms in a store. None is read until someone asks for it.
func New(config Config) *Rooms {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Source == nil {
		config.Source = cryptoSource{}
	}
	config.KeepNamed = max(config.KeepNamed, config.Keep)
	return &Rooms{
		Config: config, rng: rand.New(config.Source), started: config.Now(), loaded: map[string]*Room{},
		places: quota.Pool{Size: config.MaxLoaded, Share: config.LoadedShare},
	}
}

// Get returns the room with this code, loading it on first use.
func (rs *Rooms) Get(code string) (*Room, error) { return rs.GetFor(quota.Address{}, code) }

// GetFor is Get for a client. A room that it loads counts towards that address's share of memory.
func (rs *Rooms) GetFor(addr quota.Address, code string) (*Room, error) {
	if !room.WellFormed(code) {
		return nil, ErrNoRoom
	}
	r, err := rs.entry(addr, code)
	if err != nil {
		return nil, err
	}
	r.load.Do(func() { r.loadErr = rs.load(r) })
	if r.loadErr != nil {
		return nil, r.loadErr
	}
	return r, nil
}

// entry returns the room's place in memory, which may not have been filled yet.
func (rs *Rooms) entry(addr quota.Address, code string) (*Room, error) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r := rs.loaded[code]; r != nil {
		r.used, r.opener = rs.Now(), cmp.Or(r.opener, addr)
		return r, nil
	}
	r := &Room{rooms: rs, code: code, used: rs.Now(), opener: addr}
	r.revision.Store(rs.revisions.Add(1))
	r.paused.Store(rs.pulse.paused.Load())
	var err error
	r.place, err = rs.places.Take(addr, func() { r.evicted = true })
	if err != nil {
		return nil, NoSlot(err, time.Minute)
	}
	rs.loaded[code] = r
	return r, nil
}

// unload needs rs.mu. It wakes the room's streams, which end if it is closed.
func (rs *Rooms) unload(r *Room) {
	if rs.loaded[r.code] == r {
		delete(rs.loaded, r.code)
	}
	r.place.Release()
	r.wake()
}

// load forgets a room that cannot be read, so that the next request tries again.
func (rs *Rooms) load(r *Room) error {
	err := r.read(context.Background())
	if err == nil {
		return nil
	}
	rs.mu.Lock()
	rs.unload(r)
	rs.mu.Unlock()
	if errors.Is(err, ErrNoRoom) || errors.Is(err, ErrBusy) {
		return err
	}
	if !errors.Is(err, db.ErrMoved) { // Inspect logs that once.
		rs.Log.Error("cannot read a room", "room", r.id, "error", err)
	}
	return ErrUnreadable
}

// Stats is what a server reports about its rooms.
type Stats struct {
	Stored, Loaded    int64
	Changes, Failures int64 // writes since the start
}

// Stats fails if the database does not answer, or is not in its place.
func (rs *Rooms) Stats(ctx context.Context) (Stats, error) {
	stored, err := rs.Store.Read.CountRooms(ctx)
	err = errors.Join(err, rs.Store.Check())
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return Stats{stored, int64(len(rs.loaded)), rs.changes.Load(), rs.failures.Load()}, err
}

// Write stores something that is no part of a room, and fails as a room's write does.
func (rs *Rooms) Write(write db.Write) error { return rs.write(write) }

// Delete deletes a room with all that it holds.
func (rs *Rooms) Delete(r *Room) error {
	err := rs.write(func(ctx context.Context, q *db.Queries) error { return q.DeleteRoom(ctx, r.id) })
	if err == nil {
		rs.unloadDeleted([]string{r.code})
	}
	return err
}

// write stores something, and turns a failure into a refusal that a player can read.
func (rs *Rooms) write(write db.Write) error {
	err := rs.Store.Write(write)
	if _, refused := errors.AsType[*game.Refusal](err); refused {
		return err
	}
	if err == nil {
		rs.changes.Add(1)
		return nil
	}
	rs.health.failing.Store(true)
	// A full disk fails every write, so log less and less often.
	failures := rs.failures.Add(1)
	if failures&(failures-1) == 0 {
		rs.Log.Error("cannot write to the database", "error", err, "failures", failures)
	}
	return ErrNotSaved
}
