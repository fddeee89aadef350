package live

import (
	"context"
	"sync"
	"time"

	"hushword/internal/room"
)

const (
	tickEvery = time.Second
	// Longer than anyone stays present, because presence leaves memory with the room.
	unloadAfter = room.AwayWithoutScript + time.Minute
)

// Run keeps time for every room until ctx ends.
func (rs *Rooms) Run(ctx context.Context) {
	defer context.AfterFunc(ctx, rs.Store.Hurry)()
	var chores sync.WaitGroup // Each has a goroutine, because all but the pulse may wait for the disk.
	chores.Go(func() { every(ctx, tickEvery, rs.pulse.beat) })
	chores.Go(func() { every(ctx, tickEvery, rs.Tick) })
	chores.Go(func() { every(ctx, thinkEvery, rs.Think) })
	chores.Go(func() { every(ctx, tickEvery, func() { rs.Inspect(ctx) }) })
	chores.Go(func() { every(ctx, sweepEvery, func() { rs.SweepByTrustedDate(ctx) }) })
	chores.Go(func() { every(ctx, sweepEvery, rs.ForgetOldTries) })
	for _, chore := range rs.sweeps {
		chores.Go(func() { every(ctx, sweepEvery, func() { chore(ctx) }) })
	}
	chores.Wait()
}

// AlsoSweep has Run do another hourly chore. It must be called before Run.
func (rs *Rooms) AlsoSweep(chore func(context.Context)) { rs.sweeps = append(rs.sweeps, chore) }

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
	loaded := rs.unloadIdle(now)
	for _, r := range loaded {
		if r.interrupted() || r.State().TickMatters(now, r.lastHeard) {
			work.Go(r.tick)
		}
	}
	work.Wait()
	for _, watch := range rs.watchers {
		watch(loaded)
	}
}

// AfterTick has each Tick show a watcher the rooms in memory. It must be called before Run.
func (rs *Rooms) AfterTick(watch func([]*Room)) { rs.watchers = append(rs.watchers, watch) }

// unloadIdle returns the rooms that stay in memory.
func (rs *Rooms) unloadIdle(now time.Time) []*Room {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	staying := make([]*Room, 0, len(rs.loaded))
	var weight int64
	for _, r := range rs.loaded {
		if r.State() == nil { // still loading
			continue
		}
		if r.evicted || now.Sub(r.used) >= unloadAfter && !r.listened() {
			r.closeUnlessChanging()
		}
		if r.Closed() {
			rs.unload(r)
		} else {
			staying = append(staying, r)
			weight += r.weight.Load()
		}
	}
	rs.weight.Store(weight)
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
	// A failed write has been logged, and the next tick tries again.
	r.guarded("a room's tick", func() { _ = r.change((*room.State).Tick) })
}

// guarded keeps a panic in one room's chore from ending the server.
func (r *Room) guarded(chore string, do func()) {
	defer func() {
		if p := recover(); p != nil {
			r.rooms.Log.Error("panic in "+chore, "room", r.id, "panic", p)
		}
	}()
	do()
}
