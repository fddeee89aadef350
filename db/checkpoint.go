package db

import (
	"context"
	"database/sql"
	"os"
	"sync"
	"time"
)

const (
	// A move adds about two pages to the log, so this keeps it under 10 MB.
	writesPerCheckpoint = 1000
	// After this long without a write the log is emptied, so that a copy of the database file alone is whole.
	idleAfter = time.Second
)

// checkpointer copies the write-ahead log into the database in the background.
// SQLite would do it inside a commit, and hold up every move that waits.
// Durability does not depend on it: a commit is on disk once it is in the log.
type checkpointer struct {
	pool *sql.DB // opens its connection at the first checkpoint
	// file is the database, for syncing. Closing it drops this process's POSIX
	// locks on the database, so it must outlive every connection.
	file *os.File
	done sync.WaitGroup

	connMu           *sync.Mutex // the writer's; holding it blocks commits, and guards what follows
	conn             *sql.Conn   // the writer's
	idle             *time.Timer // nil until the first write
	writes           int         // since the last checkpoint began
	fileIsWhole      bool        // the database file holds every commit
	running, stopped bool
}

// countWrites starts a checkpoint if one is due. The caller holds c.connMu.
func (c *checkpointer) countWrites(n int) {
	c.resetIdleTimer()
	c.writes += n
	if c.writes >= writesPerCheckpoint {
		c.begin(c.restartLog)
	}
}

// resetIdleTimer starts the wait for an idle second again. The caller holds c.connMu.
func (c *checkpointer) resetIdleTimer() {
	switch {
	case c.stopped:
	case c.idle != nil:
		c.idle.Reset(idleAfter)
	default:
		c.idle = time.AfterFunc(idleAfter, func() {
			c.connMu.Lock()
			defer c.connMu.Unlock()
			if c.running {
				c.resetIdleTimer()
			}
			c.begin(c.emptyLog)
		})
	}
}

// begin copies the log in the background, and then blocks commits while it calls finish. The caller holds c.connMu.
// Errors are dropped, as in SQLite's own checkpoints: the log keeps all that was not
// copied, the next checkpoint tries again, and a failing disk shows in the commits.
func (c *checkpointer) begin(finish func()) {
	if c.running || c.stopped {
		return
	}
	c.writes, c.running = 0, true
	c.done.Go(func() {
		checkpoint(c.pool, "PASSIVE")
		// SQLite syncs the database only when a checkpoint reaches the end of the log,
		// which would leave the slowest step to the pass that blocks commits.
		_ = c.file.Sync()

		c.connMu.Lock()
		defer c.connMu.Unlock()
		finish()
		c.running = false
	})
}

// restartLog copies the last few commits. The log starts again from its beginning
// only if all of it has been copied, and under continuous writes that takes a pause.
func (c *checkpointer) restartLog() { c.fileIsWhole = checkpoint(c.conn, "PASSIVE") }

// emptyLog cuts the log to nothing, so that a crash leaves none that could be applied to another file.
func (c *checkpointer) emptyLog() {
	if c.writes > 0 { // Play has begun again, and must not wait.
		return
	}
	c.restartLog()
	if !c.fileIsWhole || !checkpoint(c.conn, "TRUNCATE") { // A reader, such as a backup, still needs the log.
		c.resetIdleTimer()
	}
}

// checkpoint reports whether all of the log has been copied.
func checkpoint(conn DBTX, mode string) bool {
	var busy, frames, copied int
	err := conn.QueryRowContext(context.Background(), "PRAGMA wal_checkpoint("+mode+")").Scan(&busy, &frames, &copied)
	return err == nil && busy == 0 && copied == frames
}

// stop waits for the checkpoint under way, and closes the connection.
func (c *checkpointer) stop() error {
	c.connMu.Lock()
	c.stopped = true
	if c.idle != nil {
		c.idle.Stop()
	}
	c.connMu.Unlock()
	c.done.Wait()
	return c.pool.Close()
}
