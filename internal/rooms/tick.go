package rooms

import (
	"context"
	"slices"
	"sync"
	"time"

	"hushword/db"
)

const (
	tickEvery  = time.Second
	sweepEvery = time.Hour
	// Longer than anyone stays present, because presence leaves memory with the room.
	unloadAfter = awayWithoutScript + time.Minute
)

// Run keeps time for every room until ctx ends.
func (rs *Rooms) Run(ctx context.Context) {
	var both sync.WaitGroup
	both.Go(func() { every(ctx, tickEvery, rs.Tick) })
	both.Go(func() { every(ctx, sweepEvery, func() { rs.Sweep(ctx) }) })
	both.Wait()
}

func every(ctx context.Context, interval time.Duration, do func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for ctx.Err() == nil {
		do()
		select {
		case <-ctx.Done():
		case <-ticker.C:
		}
	}
}

// Tick does what the passing of time asks: it marks people away, runs clocks,
// expires claims and links, and drops idle rooms from memory.
func (rs *Rooms) Tick() {
	now := rs.Now()
	rs.mu.Lock()
	live := make([]*Room, 0, len(rs.loaded))
	for code, r := range rs.loaded {
		switch {
		case r.state.Load() == nil: // still loading
		case now.Sub(r.used) >= unloadAfter && !r.listened() && r.turnstile.TryLock():
			r.closed.Store(true)
			r.turnstile.Unlock()
			delete(rs.loaded, code)
		default:
			live = append(live, r)
		}
	}
	rs.mu.Unlock()

	var work sync.WaitGroup // Rooms go side by side, so that their writes share commits.
	for _, r := range live {
		if r.due(now) {
			work.Go(r.tick)
		}
	}
	work.Wait()
}

func (r *Room) due(now time.Time) bool {
	s := r.state.Load()
	return s.clockDue(now) ||
		!slices.Equal(s.away, r.whoIsAway(s, now)) ||
		slices.ContainsFunc(s.Claims, func(cl claim) bool { return !now.Before(cl.Expires) }) ||
		slices.ContainsFunc(s.Transfers, func(t transfer) bool { return !now.Before(t.Expires) })
}

func (r *Room) tick() {
	defer func() {
		if p := recover(); p != nil {
			r.rooms.Log.Error("panic in a room's tick", "room", r.id, "panic", p)
		}
	}()
	_ = r.update((*change).runClock) // A failed write has been logged, and the next tick tries again.
}

// expiredBefore allows for activity being stored only hourly.
func (rs *Rooms) expiredBefore() int64 { return rs.Now().Add(-rs.Keep - activeSavedEvery).Unix() }

// Sweep deletes expired rooms with all that they hold, a few at a time so that play goes on.
func (rs *Rooms) Sweep(ctx context.Context) {
	for ctx.Err() == nil {
		var codes []string
		err := rs.Store.Write(func(ctx context.Context, q *db.Queries) (err error) {
			codes, err = q.DeleteIdleRooms(ctx, rs.expiredBefore())
			return err
		})
		if err != nil {
			rs.Log.Error("cannot delete expired rooms", "error", err)
		}
		if err != nil || len(codes) == 0 {
			return
		}
		rs.mu.Lock()
		for _, code := range codes {
			if r := rs.loaded[code]; r != nil {
				delete(rs.loaded, code)
				r.closed.Store(true)
				r.wake()
			}
		}
		rs.mu.Unlock()
	}
}
