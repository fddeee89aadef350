// Package rooms owns rooms, seats and presence, and the one path that every
// change takes: decide on a copy, commit, publish the copy, wake the streams.
// SQLite is the truth. A room in memory is a cache of it.
package rooms

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/words"
)

// Config is what rooms need from the program around them.
type Config struct {
	Store    *db.Store
	Games    []*game.Game
	Library  *words.Library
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

// Room is one room, loaded.
type Room struct {
	rooms *Rooms
	code  string
	id    int64

	load    sync.Once
	loadErr error
	used    time.Time // guarded by rooms.mu

	turnstile sync.Mutex // one change at a time; readers never take it
	state     atomic.Pointer[state]
	closed    atomic.Bool

	presence
}

// ErrNoRoom says that a code is mistyped or that its room has expired.
var ErrNoRoom error = &game.Refusal{Reason: game.NotFound, Field: "code", Message: game.Say("refuse.no-room")}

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
	if !WellFormed(code) {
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

	r.load.Do(func() {
		err := r.read(context.Background())
		if err == nil {
			return
		}
		rs.mu.Lock()
		delete(rs.loaded, code)
		rs.mu.Unlock()
		if r.loadErr = err; !errors.Is(err, ErrNoRoom) {
			rs.Log.Error("cannot read a room", "room", r.id, "error", err)
			r.loadErr = game.Refuse(game.Unavailable, "refuse.unreadable")
		}
	})
	if r.loadErr != nil {
		return nil, r.loadErr
	}
	return r, nil
}

// Code returns the room's code.
func (r *Room) Code() string { return r.code }

// Closed reports whether the room has been deleted, or has left memory.
func (r *Room) Closed() bool { return r.closed.Load() }

func (rs *Rooms) game(id string) *game.Game {
	if i := slices.IndexFunc(rs.Games, func(g *game.Game) bool { return g.ID == id }); i >= 0 {
		return rs.Games[i]
	}
	return nil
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
	if err != nil {
		// A full disk fails every write, so log less and less often.
		if n := rs.failures.Add(1); n&(n-1) == 0 {
			rs.Log.Error("cannot write to the database", "error", err, "failures", n)
		}
		return game.Refuse(game.Unavailable, "refuse.not-saved")
	}
	rs.changes.Add(1)
	return nil
}
