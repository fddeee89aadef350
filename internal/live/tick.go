package live

import (
	"context"
	"sync"
	"time"

	"hushword/db"
	"hushword/internal/room"
)

const (
	tickEvery  = time.Second
	sweepEvery = time.Hour
	// Longer than anyone stays present, because presence leaves memory with the room.
	unloadAfter = room.AwayWithoutScript + time.Minute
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
	var work sync.WaitGroup // Rooms go side by side, so that their writes share commits.
	for _, r := range rs.unloadIdle(now) {
		if r.State().TickMatters(now, r.lastHeard) {
			work.Go(r.tick)
		}
	}
	work.Wait()
}

// unloadIdle returns the rooms that stay in memory.
func (rs *Rooms) unloadIdle(now time.Time) []*Room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	staying := make([]*Room, 0, len(rs.loaded))
	for code, r := range rs.loaded {
		if r.State() == nil { // still loading
			continue
		}
		if now.Sub(r.used) >= unloadAfter && !r.listened() {
			r.closeUnlessChanging()
		}
		if r.Closed() {
			delete(rs.loaded, code)
		} else {
			staying = append(staying, r)
		}
	}
	return staying
}

func (r *Room) closeUnlessChanging() {
	locked := r.changing.TryLock()
	if locked {
		r.closed.Store(true)
		r.changing.Unlock()
	}
}

func (r *Room) tick() {
	defer func() {
		if p := recover(); p != nil {
			r.rooms.Log.Error("panic in a room's tick", "room", r.id, "panic", p)
		}
	}()
	_ = r.change((*room.State).Tick) // A failed write has been logged, and the next tick tries again.
}

// expiredBefore allows for activity being stored only hourly.
func (rs *Rooms) expiredBefore() int64 { return rs.Now().Add(-rs.Keep - room.ActiveSavedEvery).Unix() }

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
