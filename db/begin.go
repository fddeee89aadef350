package db

import (
	"context"
	"fmt"
	"time"

	codes "modernc.org/sqlite/lib"
)

const (
	// Commits look for the files this often at most, which keeps that off a busy server's moves.
	checkFilesEvery = 100 * time.Millisecond
	// lockPatience is how long another program may hold the write lock before writes are refused.
	// It is counted once for all of them, or each in a queue would wait for those before it too.
	lockPatience = 4 * time.Second
	// shortWait is how long SQLite waits for that lock at each attempt.
	shortWait = "PRAGMA busy_timeout = 20"
)

// start begins a transaction, and needs w.busy. Its error is no fault of any one write.
func (w *writer) start() error {
	now := time.Now()
	if w.moved != nil || now.Sub(w.checked) >= checkFilesEvery {
		w.checked = now
		if err := w.checkFiles(); err != nil {
			return err
		}
	}
	if now.Sub(w.lockedAt) > lockPatience { // Whoever holds the lock now may have only just taken it.
		w.lockedSince = now
	}
	for {
		_, err := w.begin.ExecContext(context.Background())
		if resultCode(err) != codes.SQLITE_BUSY {
			w.lockedAt = time.Time{}
			return err
		}
		w.lockedAt = time.Now()
		if w.hurried.Load() || w.lockedAt.Sub(w.lockedSince) >= lockPatience {
			return fmt.Errorf("another program holds the write lock: %w", err)
		}
	}
}

// Hurry makes writes stop waiting for another program's lock, so that a server can stop promptly.
func (w *writer) Hurry() { w.hurried.Store(true) }
