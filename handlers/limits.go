package handlers

import (
	"errors"
	"net/netip"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"hushword/internal/live"
	"hushword/internal/room"
)

// limits are sized so that sixty people behind one address never meet one.
// docs/hosting.md states them.
type limits struct {
	requests, creations, wrongCodes buckets[netip.Addr]
	actions                         buckets[room.Session]
}

func newLimits(off bool) *limits {
	if off {
		return &limits{}
	}
	return &limits{
		requests:   buckets[netip.Addr]{rate: 300, burst: 6000},
		creations:  buckets[netip.Addr]{rate: 0.1, burst: 180},
		wrongCodes: buckets[netip.Addr]{rate: 0.2, burst: 240},
		actions:    buckets[room.Session]{rate: 20, burst: 300},
	}
}

func (l *limits) forgetIdle() {
	l.requests.forgetIdle()
	l.creations.forgetIdle()
	l.wrongCodes.forgetIdle()
	l.actions.forgetIdle()
}

// buckets is a token bucket for each key. The zero value allows everything.
type buckets[K comparable] struct {
	rate  rate.Limit // a second
	burst int

	mu   sync.Mutex
	each map[K]*rate.Limiter
}

// take spends a token, or refuses and says how long to wait.
func (b *buckets[K]) take(key K) error { return b.spend(key, 1) }

// check refuses if take would, and spends nothing.
func (b *buckets[K]) check(key K) error { return b.spend(key, 0) }

func (b *buckets[K]) spend(key K, tokens int) error {
	if b.burst == 0 {
		return nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	bucket, now := b.each[key], time.Now()
	if bucket == nil {
		if tokens == 0 {
			return nil
		}
		if b.each == nil {
			b.each = map[K]*rate.Limiter{}
		}
		bucket = rate.NewLimiter(b.rate, b.burst)
		b.each[key] = bucket
	}
	if short := 1 - bucket.TokensAt(now); short > 0 {
		return live.TooFast(time.Duration(short / float64(b.rate) * float64(time.Second)))
	}
	bucket.AllowN(now, tokens)
	return nil
}

// forgetIdle drops the buckets that have filled up again, which are the same as new ones.
func (b *buckets[K]) forgetIdle() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for key, bucket := range b.each {
		if bucket.Tokens() >= float64(b.burst) {
			delete(b.each, key)
		}
	}
}

func (s *Server) limited(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := s.limits.requests.take(s.address(c.Request())); err != nil {
			return err
		}
		return next(c)
	}
}

// find returns the room with this code. An address that has guessed too often
// gets the same refusal for right and wrong codes, or it could go on guessing.
// Those who are already in a room are never kept out of it.
func (s *Server) find(c echo.Context, code string, who room.Caller) (*live.Room, error) {
	r, err := s.Rooms.Get(code)
	if err == nil && r.Has(who) {
		return r, nil
	}
	limit := s.limits.wrongCodes.check
	if errors.Is(err, live.ErrNoRoom) { // The retries of an unreadable room's pages are not guesses.
		limit = s.limits.wrongCodes.take
	}
	if limited := limit(s.address(c.Request())); limited != nil {
		return nil, limited
	}
	return r, err
}
