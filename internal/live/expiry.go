package live

import (
	"context"
	"time"

	"hushword/db"
	"hushword/internal/room"
)

const sweepEvery = time.Hour

// These are the values of a room's column "named".
const unnamed, named int64 = 0, 1

// hasExpired takes a room's columns.
func (rs *Rooms) hasExpired(isNamed, activeAt int64) bool {
	return activeAt < rs.cutOffs(rs.Now())[isNamed]
}

// cutOffs is expiredAt for both sorts of room, by the column "named".
func (rs *Rooms) cutOffs(now time.Time) [2]int64 {
	return [2]int64{unnamed: rs.expiredAt(now), named: rs.expiredAt(now.Add(rs.Keep - rs.KeepNamed))}
}

// expiredAt returns the last visit before which a room without a name has expired. It allows for activity being stored only hourly.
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
	rs.deleteExpiredAt(ctx, trusted)

	spared := rs.countExpired(ctx)
	doubting := spared > 0 && rs.Now().Sub(trusted) > longestStep
	if doubting && !rs.doubting {
		rs.Log.Warn("rooms expired while the server was off or its clock jumped, and are kept for now: check this machine's date",
			"rooms", spared, "date", rs.Now().UTC().Format(time.DateOnly))
	}
	rs.doubting = doubting
}

// Sweep deletes the rooms that have expired by the clock, however it has jumped.
func (rs *Rooms) Sweep(ctx context.Context) { rs.deleteExpiredAt(ctx, rs.Now()) }

// countExpired is only for a warning, so it leaves out what it cannot read.
func (rs *Rooms) countExpired(ctx context.Context) (rooms int64) {
	for isNamed, before := range rs.cutOffs(rs.Now()) {
		idle, _ := rs.Store.Read.CountIdleRooms(ctx, db.CountIdleRoomsParams{Named: int64(isNamed), ActiveAt: before})
		rooms += idle
	}
	return rooms
}

func (rs *Rooms) deleteExpiredAt(ctx context.Context, now time.Time) {
	for isNamed, before := range rs.cutOffs(now) {
		rs.deleteIdle(ctx, db.DeleteIdleRoomsParams{Named: int64(isNamed), ActiveAt: before})
	}
}

// deleteIdle deletes rooms with all that they hold, a few at a time so that play goes on.
func (rs *Rooms) deleteIdle(ctx context.Context, idle db.DeleteIdleRoomsParams) {
	deleted := 0
	for ctx.Err() == nil {
		var codes []string
		err := rs.Store.Write(func(ctx context.Context, q *db.Queries) (err error) {
			codes, err = q.DeleteIdleRooms(ctx, idle)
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
		rs.Log.Info("deleted expired rooms", "rooms", deleted, "idle_since", time.Unix(idle.ActiveAt, 0).UTC())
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
