package live

import (
	"context"
	"time"

	"hushword/db"
	"hushword/internal/room"
)

const sweepEvery = time.Hour

func (rs *Rooms) expiredBefore() int64 { return rs.expiredAt(rs.Now()) }

// expiredAt returns the last visit before which a room has expired. It allows for activity being stored only hourly.
func (rs *Rooms) expiredAt(now time.Time) int64 {
	return now.Add(-rs.Keep - room.ActiveSavedEvery).Unix()
}

// SweepByTrustedDate is Run's hourly sweep. A clock that has leapt ahead makes rooms
// look expired, so it deletes only those that have expired by TrustedNow.
func (rs *Rooms) SweepByTrustedDate(ctx context.Context) {
	if err := rs.noteDate(); err != nil {
		rs.health.failing.Store(true)
		rs.Log.Error("cannot store the date, so no expired room is deleted", "error", err)
		return
	}
	trusted, err := rs.TrustedNow(ctx)
	if err != nil {
		return // The dates were read just now, so the server is stopping.
	}
	rs.deleteIdle(ctx, rs.expiredAt(trusted))

	spared, err := rs.Store.Read.CountIdleRooms(ctx, rs.expiredBefore())
	doubting := err == nil && spared > 0 && rs.Now().Sub(trusted) > longestStep
	if doubting && !rs.doubting {
		rs.Log.Warn("rooms expired while the server was off or its clock jumped, and are kept for now: check this machine's date",
			"rooms", spared, "date", rs.Now().UTC().Format(time.DateOnly))
	}
	rs.doubting = doubting
}

// Sweep deletes the rooms that have expired by the clock, however it has jumped.
func (rs *Rooms) Sweep(ctx context.Context) { rs.deleteIdle(ctx, rs.expiredBefore()) }

// deleteIdle deletes rooms with all that they hold, a few at a time so that play goes on.
func (rs *Rooms) deleteIdle(ctx context.Context, before int64) {
	deleted := 0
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
