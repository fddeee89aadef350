package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

// Write is a unit of work that is stored whole or not at all. It may be run
// more than once, so it must not change anything but the database.
type Write func(context.Context, *Queries) error

// writer lets the writes that queue up during one commit share the next. The
// first caller in the queue does the work for all, so the writer needs no goroutine of its own.
type writer struct {
	pool          *sql.DB
	conn          *sql.Conn
	queries       *Queries
	begin, commit *sql.Stmt
	checkpointer  *checkpointer

	files   files
	hurried atomic.Bool

	connMu      sync.Mutex // held while the connection is in use, and guards what follows
	filesErr    error      // the result of the last check of the files
	checked     time.Time  // when a commit last checked the files
	lockedSince time.Time  // when another program's lock was first met
	lockedAt    time.Time  // when it was last met

	mu      sync.Mutex
	waiting []*job
}

type job struct {
	write Write
	err   error
	done  sync.WaitGroup
}

func (w *writer) prepare(ctx context.Context) (err error) {
	w.conn, err = w.pool.Conn(ctx)
	if err != nil {
		return err
	}
	w.queries, err = Prepare(ctx, w.conn)
	if err != nil {
		return err
	}
	w.begin, err = w.conn.PrepareContext(ctx, "BEGIN IMMEDIATE")
	if err != nil {
		return err
	}
	w.commit, err = w.conn.PrepareContext(ctx, "COMMIT")
	if err != nil {
		return err
	}
	if _, err := w.conn.ExecContext(ctx, busyTimeoutPragma); err != nil {
		return err
	}
	if err := w.transact(nil); err != nil { // proves that the file can be locked for writing
		return err
	}
	w.connMu.Lock()
	defer w.connMu.Unlock()
	w.checkpointer.conn = w.conn
	w.checkpointer.emptyLog() // A crash or a migration may have left something in it.
	return nil
}

// Write returns nil only once the work is on disk. It takes no context: a caller
// that gave up waiting could not know whether its work had been stored.
func (w *writer) Write(write Write) error {
	mine := &job{write: write}
	mine.done.Add(1)
	w.mu.Lock()
	w.waiting = append(w.waiting, mine)
	first := len(w.waiting) == 1
	w.mu.Unlock()
	if first {
		w.flush()
	}
	mine.done.Wait()
	return mine.err
}

func (w *writer) flush() {
	w.connMu.Lock()
	defer w.connMu.Unlock()
	w.mu.Lock()
	batch := w.waiting
	w.waiting = nil
	w.mu.Unlock()

	err := w.beginTx()
	started := err == nil
	if started {
		err = w.runAndCommit(batch)
	}
	for i, j := range batch {
		j.err = err
		if err != nil && started && len(batch) > 1 {
			j.err = w.transact(batch[i : i+1]) // Each write is tried alone, so that one room's error does not fail another's move.
		}
		j.done.Done()
	}
	w.checkpointer.countWrites(len(batch))
}

func (w *writer) transact(batch []*job) error {
	if err := w.beginTx(); err != nil {
		return err
	}
	return w.runAndCommit(batch)
}

// runAndCommit does the work of a transaction that has started, and commits it or rolls it back.
func (w *writer) runAndCommit(batch []*job) (err error) {
	ctx := context.Background()
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic in a write: %v", p)
		}
		if err != nil {
			// After some errors SQLite has rolled back already, and this fails harmlessly.
			_, _ = w.conn.ExecContext(ctx, "ROLLBACK")
		}
	}()
	if err := w.stampLog(ctx); err != nil {
		return err
	}
	for _, j := range batch {
		if err := j.write(ctx, w.queries); err != nil {
			return err
		}
	}
	if _, err := w.commit.ExecContext(ctx); err != nil {
		return err
	}
	w.checkpointer.fileIsWhole = false
	return nil
}

func (w *writer) close() error {
	w.connMu.Lock()
	defer w.connMu.Unlock()
	var errs []error
	if w.queries != nil {
		errs = append(errs, w.queries.Close())
	}
	for _, stmt := range []*sql.Stmt{w.begin, w.commit} {
		if stmt != nil {
			errs = append(errs, stmt.Close())
		}
	}
	if w.conn != nil {
		_ = w.checkFiles() // SQLite does not fold the log into a file that has moved.
		errs = append(errs, w.conn.Close())
	}
	if w.pool != nil {
		errs = append(errs, w.pool.Close())
	}
	return errors.Join(errs...)
}
