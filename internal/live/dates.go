package live

import (
	"context"
	"time"

	"hushword/db"
)

// A server that was off for a month cannot tell that from a clock that is a month ahead. So it
// stores the date of every sweep, and doubts a jump between two until it has run on the new date for long enough.
const (
	// A step between two sweeps that is longer than this is a jump.
	longestStep = sweepEvery + time.Minute
	// A jump is believed once this much time has been counted after it.
	believedAfter = 24 * time.Hour
	// A later jump counts as at most this much, so that a server that runs only on some evenings gets there too.
	jumpCounts = 4 * time.Hour
)

// TrustedNow is the time to go by when deleting anything for its age: now, less the jumps that are still in doubt.
func (rs *Rooms) TrustedNow(ctx context.Context) (time.Time, error) {
	now := rs.Now()
	sweeps, err := rs.Store.Read.ListSweeps(ctx)
	doubted, _ := doubt(now, sweeps)
	return now.Add(-doubted), err
}

// noteDate stores the date of a sweep, and forgets those that can no longer matter.
func (rs *Rooms) noteDate() error {
	now := rs.Now()
	return rs.Store.Write(func(ctx context.Context, q *db.Queries) error {
		sweeps, err := q.ListSweeps(ctx)
		if err != nil {
			return err
		}
		// A server that is restarted again and again must not fill the table.
		if len(sweeps) > 0 && now.Sub(time.Unix(sweeps[0].SweptAt, 0)).Abs() < time.Minute {
			return nil
		}
		_, oldest := doubt(now, sweeps)
		if err := q.DeleteSweepsBefore(ctx, oldest); err != nil {
			return err
		}
		return q.InsertSweep(ctx, now.Unix())
	})
}

// doubt takes the sweeps, latest first. It returns how far the clock may be ahead, and the id
// of the oldest sweep that it needed. A clock that was put back has undone a jump before it.
func doubt(now time.Time, sweeps []db.Sweep) (ahead time.Duration, oldest int64) {
	var counted, jumped time.Duration
	for _, sweep := range sweeps {
		if counted >= believedAfter {
			break
		}
		at := time.Unix(sweep.SweptAt, 0)
		step := now.Sub(at)
		if step < 0 || step > longestStep {
			jumped += step
		}
		counted += min(max(step, 0), jumpCounts)
		ahead, oldest, now = max(ahead, jumped), sweep.ID, at
	}
	return ahead, oldest
}
