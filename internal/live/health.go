package live

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
)

// health is what a server knows of its writes.
type health struct {
	failing atomic.Bool // a write has failed, and no trial has passed since
	trying  sync.Mutex
}

// Healthy fails while the database cannot be read or written. After a failed write
// it makes a trial write, so that it recovers even if nobody moves.
func (rs *Rooms) Healthy(ctx context.Context) error {
	if _, err := rs.Stats(ctx); err != nil || !rs.health.failing.Load() {
		return err
	}
	locked := rs.health.trying.TryLock()
	if !locked {
		return errors.New("a trial write is under way")
	}
	defer rs.health.trying.Unlock()
	if err := rs.Store.TryWrite(); err != nil {
		return err
	}
	rs.health.failing.Store(false)
	return nil
}
