package live

import (
	"context"
	"time"

	"hushword/internal/game"
	"hushword/internal/room"
	"hushword/internal/room/talk"
)

const (
	// The games in memory may hold this many bytes of events. Past it, those that are
	// heavier than any game without long chat take no more chat, and are not read in.
	maxWeight   = 64 << 20
	heavyWeight = 64 << 10
)

// Inspect looks for the database's files and measures it, and logs what has changed.
// Run calls it every second. It is not for several goroutines at once.
func (rs *Rooms) Inspect(ctx context.Context) {
	err := rs.Store.Check()
	switch {
	case err != nil && !rs.moved:
		rs.Log.Error("every change is refused until the database is back in its place", "error", err)
	case err == nil && rs.moved:
		rs.Log.Info("the database is back in its place")
	}
	rs.moved = err != nil
	if rs.moved || rs.MaxBytes == 0 {
		return
	}
	size, err := rs.Store.Size(ctx)
	if err != nil {
		return // The last size stands, and reads that fail are logged by those who need them.
	}
	before := rs.size.Swap(size)
	if before < rs.MaxBytes && size >= rs.MaxBytes {
		rs.Log.Warn("the database has reached --max-db-mb, so new rooms and word lists are refused", "bytes", size)
	}
}

// SpaceForMore refuses a new room or word list once the database has reached its size.
func (rs *Rooms) SpaceForMore() error { return rs.spaceUpTo(rs.MaxBytes) }

func (rs *Rooms) spaceUpTo(limit int64) error {
	if limit > 0 && rs.size.Load() >= limit {
		return ErrNoSpace.With(game.Details{N: int(sweepEvery.Seconds())})
	}
	return nil
}

// spaceFor refuses what a server that is short of space can best do without. Rooms that
// exist have a tenth more for new games and chat, and a running game's moves are never refused.
func (r *Room) spaceFor(result *room.Result) error {
	rs := r.rooms
	switch {
	case result.Writes.OwnList != nil:
		return rs.SpaceForMore()
	case result.Chatter && r.tooHeavy():
		return Busy(time.Minute)
	case result.Chatter || result.Writes.Deal != nil:
		return rs.spaceUpTo(rs.MaxBytes + rs.MaxBytes/10)
	}
	return nil
}

func (r *Room) tooHeavy() bool {
	return r.weight.Load() > heavyWeight && r.rooms.weight.Load() > maxWeight
}

// weigh counts moves and table talk towards the room's game in memory, which a deal replaces.
func (r *Room) weigh(dealt bool, moves []room.Move, said ...talk.Line) {
	var added int64
	if dealt {
		added = -r.weight.Load()
	}
	for _, move := range moves {
		added += int64(len(move.Events))
	}
	for _, line := range said {
		const besidesText = 150
		added += int64(len(line.Text) + besidesText)
	}
	r.weight.Add(added)
	r.rooms.weight.Add(added)
}
