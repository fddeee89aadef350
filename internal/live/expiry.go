package live

import (
	"context"
	"time"

	"hushword/db"
	"hushword/internal/room"
)

const (
	sweepEvery = time.Hour
	// When most rooms seem to have expired at once, this many sweeps are left out.
	doubtfulSweeps = 24
)

// expiredBefore allows for activity being stored only hourly.
func (rs *Rooms) expiredBefore() int64 { return rs.Now().Add(-rs.Keep - room.ActiveSavedEvery).Unix() }

// SweepUnlessInDoubt is Run's hourly sweep. A clock that has leapt ahead looks just like
// rooms that have all expired, so the host gets a day of running to put it right.
func (rs *Rooms) SweepUnlessInDoubt(ctx context.Context) {
	expired, all, err := rs.Store.CountIdle(ctx, rs.expiredBefore())
	switch {
	case ctx.Err() != nil:
	case err != nil:
		rs.Log.Error("cannot count expired rooms", "error", err)
	case expired == 0:
		rs.doubts = 0
	case 2*expired > all && rs.doubts < doubtfulSweeps:
		if rs.doubts == 0 {
			rs.Log.Warn("most rooms have expired: check this machine's date, or they are deleted in 24 hours", "expired", expired, "rooms", all)
		}
		rs.doubts++
	default:
		rs.doubts = 0
		rs.Sweep(ctx)
	}
}

// Sweep deletes expired rooms with all that they hold, a few at a time so that play goes on.
func (rs *Rooms) Sweep(ctx context.Context) {
	deleted, before := 0, rs.expiredBefore()
	for ctx.Err() == nil {
		var codes []string
		err := rs.Store.Write(func(ctx context.Context, q *db.Queries) (err error) {
			codes, err = q.DeleteIdleRooms(ctx, before)
			return err
		})
		if err != nil {
			rs.Log.Error("cannot delete expired rooms", "error", err)
		}
		if err != nil || len(codes) == 0 {
			break
		}
		deleted += len(codes)
		rs.unloadDeleted(codes)
	}
	if deleted > 0 {
		rs.Log.Info("deleted expired rooms", "rooms", deleted, "idle_since", time.Unix(before, 0).UTC())
	}
}

func (rs *Rooms) unloadDeleted(codes []string) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	for _, code := range codes {
		if r := rs.loaded[code]; r != nil {
			r.closed.Store(true)
			rs.unload(r)
		}
	}
}
