// Package live owns the rooms in memory, and when and how a change is made durable
// and seen: lock, decide, commit, publish, wake the streams. SQLite is the truth,
// and a room in memory is a cache of it. Who may do what is package room's business.
package live

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/room"
)

// Config is what rooms need from the program around them.
type Config struct {
	room.Shelf
	Store    *db.Store
	Log      *slog.Logger
	MaxRooms int
	Keep     time.Duration // how long an idle room lasts

	// Tests set these. They default to the wall clock and crypto/rand.
	Now    func() time.Time
	Source rand.Source
}

// Rooms is every room of one server.
type Rooms struct {
	Config
	rng     *rand.Rand
	started time.Time

	mu     sync.Mutex
	loaded map[string]*Room

	changes, failures atomic.Int64
}

// New returns the rooms in a store. None is read until someone asks for it.
func New(config Config) *Rooms {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Source == nil {
		config.Source = cryptoSource{}
	}
	return &Rooms{Config: config, rng: rand.New(config.Source), started: config.Now(), loaded: map[string]*Room{}}
}

// Get returns the room with this code, loading it on first use.
func (rs *Rooms) Get(code string) (*Room, error) {
	if !room.WellFormed(code) {
		return nil, ErrNoRoom
	}
	rs.mu.Lock()
	r := rs.loaded[code]
	if r == nil {
		r = &Room{rooms: rs, code: code}
		rs.loaded[code] = r
	}
	r.used = rs.Now()
	rs.mu.Unlock()

	r.load.Do(func() { r.loadErr = rs.load(r) })
	if r.loadErr != nil {
		return nil, r.loadErr
	}
	return r, nil
}

// load forgets a room that cannot be read, so that the next request tries again.
func (rs *Rooms) load(r *Room) error {
	err := r.read(context.Background())
	if err == nil {
		return nil
	}
	rs.mu.Lock()
	delete(rs.loaded, r.code)
	rs.mu.Unlock()
	if errors.Is(err, ErrNoRoom) {
		return err
	}
	rs.Log.Error("cannot read a room", "room", r.id, "error", err)
	return ErrUnreadable
}

// Stats is what a server reports about its rooms.
type Stats struct {
	Stored, Loaded    int64
	Changes, Failures int64 // writes since the start
}

// Stats fails if the database does not answer.
func (rs *Rooms) Stats(ctx context.Context) (Stats, error) {
	stored, err := rs.Store.Read.CountRooms(ctx)
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return Stats{stored, int64(len(rs.loaded)), rs.changes.Load(), rs.failures.Load()}, err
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
	// A full disk fails every write, so log less and less often.
	failures := rs.failures.Add(1)
	if failures&(failures-1) == 0 {
		rs.Log.Error("cannot write to the database", "error", err, "failures", failures)
	}
	return ErrNotSaved
}
