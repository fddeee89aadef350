// Package person owns who a browser is. A person is the hash of their first cookie. Another browser that they link
// keeps its own cookie, which resolves to that person, so rooms and daily tries know nothing of devices.
//
// A browser that is signed out resolves to a new, random person. Nothing is stored for one that was never linked,
// signed out or given a profile.
package person

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"hushword/db"
	"hushword/internal/game"
	"hushword/internal/live"
	"hushword/internal/room/access"
)

const (
	cachedBrowsers = 20_000
	// seenSavedEvery is how far a device's stored last visit may lag.
	seenSavedEvery = 24 * time.Hour
)

// The refusals of this package.
var (
	ErrNoCode      = game.NewRefusal(game.Invalid, "the link code is missing")
	ErrWrongCode   = game.NewRefusal(game.NotFound, "the link code is mistyped, used or out of date")
	ErrOwnCode     = game.NewRefusal(game.Invalid, "the browser is that person already")
	ErrManyDevices = game.NewRefusal(game.Forbidden, "the person has too many devices")        // N is the limit
	ErrBothPlaying = game.NewRefusal(game.Forbidden, "the two people are in one running game") // Word is its room's code
	ErrUnwarned    = game.NewRefusal(game.Stale, "the browser has not been told what becomes of what it holds")
	ErrSignedOut   = game.NewRefusal(game.Stale, "the browser was signed out while its request waited")
	ErrUnreadable  = game.NewRefusal(game.Unavailable, "the browser's person cannot be read")
)

// People is every person of one server.
type People struct {
	rooms *live.Rooms
	read  *db.Queries

	changing sync.Mutex // one change of who is who at a time

	// A query that fills the cache holds filling for reading, so that it cannot put back what a change has just removed.
	filling sync.RWMutex
	cache   *lru.Cache[access.Session, identity] // by the hash of a browser's cookie
}

// identity is who a browser is.
type identity struct {
	person access.Session
	seenAt int64 // as its row has it
	stored bool  // it has a row
}

// New returns the people who play in these rooms.
func New(rooms *live.Rooms) *People {
	cache, _ := lru.New[access.Session, identity](cachedBrowsers) // The size is valid.
	return &People{rooms: rooms, read: rooms.Store.Read, cache: cache}
}

// Resolve returns a browser, as access.NewCaller gives it, acting as its person. Only a browser's first request takes a query.
func (p *People) Resolve(ctx context.Context, browser access.Caller) (access.Caller, error) {
	who, err := p.lookUp(ctx, browser.Session())
	if err != nil {
		return access.Caller{}, err
	}
	return browser.As(who.person), nil
}

// Current reports whether a caller's browser is still that person.
func (p *People) Current(caller access.Caller) bool {
	if caller.Session() == "" {
		return true
	}
	who, err := p.lookUp(context.Background(), access.Session(caller.Device()))
	return err == nil && who.person == caller.Session()
}

func (p *People) lookUp(ctx context.Context, device access.Session) (identity, error) {
	if who, cached := p.cache.Get(device); cached {
		return who, nil
	}
	p.filling.RLock()
	defer p.filling.RUnlock()
	row, err := p.read.GetDevice(context.WithoutCancel(ctx), string(device))
	who := identity{person: device}
	switch {
	case err == nil:
		who = identity{access.Session(row.Person), row.SeenAt, true}
	case errors.Is(err, db.ErrMoved): // The rooms have logged it.
		return who, ErrUnreadable
	case !errors.Is(err, sql.ErrNoRows):
		return who, err
	}
	p.cache.Add(device, who)
	return who, nil
}

// uncache must follow every write to these devices' rows.
func (p *People) uncache(devices ...string) {
	p.filling.Lock()
	defer p.filling.Unlock()
	for _, device := range devices {
		p.cache.Remove(access.Session(device))
	}
}

// NoteVisit keeps the caller's record from expiring. It writes at most daily, and never for a browser that has no row.
func (p *People) NoteVisit(caller access.Caller) {
	device, now := caller.Device(), p.rooms.Now()
	who, _ := p.cache.Peek(access.Session(device)) // The request has just been resolved.
	if who.stored && now.Sub(time.Unix(who.seenAt, 0)) >= seenSavedEvery {
		// A failed write has been logged, and the next page tries again.
		_ = p.rooms.Write(func(ctx context.Context, q *db.Queries) error {
			return q.SetDeviceSeen(ctx, db.SetDeviceSeenParams{ID: device, SeenAt: now.Unix()})
		})
		p.uncache(device)
	}
}

// Browser is a caller, with what its device is listed as.
type Browser struct {
	access.Caller
	Kind string // such as "Safari, iPhone", or empty
}

// Store makes a write that belongs to a browser, and with it the row by which that is listed, signed out and expired.
func (p *People) Store(b Browser, write db.Write) error {
	if err := p.rooms.SpaceForMore(); err != nil {
		return err
	}
	return p.change(b.Caller, func() error {
		defer p.uncache(b.Device())
		return p.rooms.Write(func(ctx context.Context, q *db.Queries) error {
			row := db.PutDeviceParams{ID: b.Device(), Person: string(b.Session()), Kind: b.Kind, SeenAt: p.rooms.Now().Unix()}
			if err := q.PutDevice(ctx, row); err != nil {
				return err
			}
			return write(ctx, q)
		})
	})
}

// change refuses a caller who has been signed out since their request came.
func (p *People) change(caller access.Caller, do func() error) error {
	p.changing.Lock()
	defer p.changing.Unlock()
	if caller.Session() == "" || !p.Current(caller) {
		return ErrSignedOut
	}
	return do()
}

// newPerson returns an id that no cookie hashes to.
func newPerson() access.Session { return access.Session(rand.Text()) }

// found turns a query's lack of a row into no error.
func found(err error) (bool, error) {
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	return err == nil, err
}
