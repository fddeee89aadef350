package db

import (
	"context"
	"database/sql"
	"os"
	"sync"
)

// A move adds about two pages to the log, so this keeps it under 10 MB.
const writesPerCheckpoint = 1000

// checkpointer copies the write-ahead log into the database beside the commits.
// SQLite would do it inside one of them, and hold up every move that waits.
// Durability does not rest on it: a commit is on disk once it is in the log.
type checkpointer struct {
	pool *sql.DB // opens its connection at the first checkpoint
	// file is the database, for syncing. Closing it drops this process's POSIX
	// locks on the database, so it must outlive every connection.
	file *os.File
	done sync.WaitGroup

	commits          *sync.Mutex // holds off commits, and guards what follows
	writes           int         // since the last checkpoint began
	running, stopped bool
}

// noteWrites starts a checkpoint if one is due. The caller holds c.commits.
func (c *checkpointer) noteWrites(n int) {
	c.writes += n
	if c.writes < writesPerCheckpoint || c.running || c.stopped {
		return
	}
	c.writes = 0
	c.running = true
	c.done.Go(c.run)
}

// run drops errors, as SQLite's own checkpoints do: the log keeps all that was
// not copied, the next run tries again, and a failing disk shows in the commits.
func (c *checkpointer) run() {
	c.copyLog()
	// SQLite syncs the database only when a checkpoint reaches the end of the log,
	// which would leave the slowest step to the pass that holds off commits.
	_ = c.file.Sync()

	// The log starts again from its beginning only if all of it has been copied, and
	// under continuous writes that takes a pause. Only the last few commits are left.
	c.commits.Lock()
	defer c.commits.Unlock()
	c.copyLog()
	c.running = false
}

// copyLog copies what it can without waiting for a reader or the writer.
func (c *checkpointer) copyLog() {
	_, _ = c.pool.ExecContext(context.Background(), "PRAGMA wal_checkpoint(PASSIVE)")
}

// stop waits for the checkpoint under way, and closes the connection.
func (c *checkpointer) stop() error {
	c.commits.Lock()
	c.stopped = true
	c.commits.Unlock()
	c.done.Wait()
	return c.pool.Close()
}
