package db

import (
	"context"
	"fmt"
	"time"

	codes "modernc.org/sqlite/lib"
)

const (
	// A commit checks that the files are still in place, but only this often, so that a busy server's moves are not slowed.
	checkFilesEvery = 100 * time.Millisecond
	// maxLockWait is how long another program may hold the write lock before writes are refused.
	// All writes share one wait. Otherwise each write in the queue would add its wait to those before it.
	maxLockWait = 4 * time.Second
	// busyTimeoutPragma sets how long SQLite waits for that lock at each attempt.
	busyTimeoutPragma = "PRAGMA busy_timeout = 20"
)

// beginTx begins a transaction. The caller holds w.connMu. An error applies to every write in the batch.
func (w *writer) beginTx() error {
	now := time.Now()
	if w.filesErr != nil || now.Sub(w.checked) >= checkFilesEvery {
		w.checked = now
		if err := w.checkFiles(); err != nil {
			return err
		}
	}
	if now.Sub(w.lockedAt) > maxLockWait { // The lock has not been met lately, so a new wait begins.
		w.lockedSince = now
	}
	for {
		_, err := w.begin.ExecContext(context.Background())
		if resultCode(err) != codes.SQLITE_BUSY {
			w.lockedAt = time.Time{}
			return err
		}
		w.lockedAt = time.Now()
		if w.hurried.Load() || w.lockedAt.Sub(w.lockedSince) >= maxLockWait {
			return fmt.Errorf("another program holds the write lock: %w", err)
		}
	}
}

// Hurry makes writes stop waiting for another program's lock, so that a server can stop promptly.
func (w *writer) Hurry() { w.hurried.Store(true) }
