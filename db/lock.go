package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	codes "modernc.org/sqlite/lib"
)

// lock keeps a second server away. It is an open transaction on an empty file beside the database, because
// SQLite can lock a file on every system, and the system releases the lock when the process dies.
// The file is never removed, or two servers could each lock one of that name.
type lock struct {
	pool *sql.DB
	tx   *sql.Tx
}

var errServing = errors.New("another Hushword is serving the database")

func takeLock(ctx context.Context, path string) (*lock, error) {
	target := followLinks(path)
	pool, err := connect(target+"-lock", "_pragma=journal_mode(OFF)&_txlock=exclusive", 1)
	if err != nil {
		return nil, err
	}
	tx, err := pool.BeginTx(context.WithoutCancel(ctx), nil)
	switch {
	case err == nil:
		return &lock{pool, tx}, nil
	case resultCode(err) == codes.SQLITE_BUSY:
		err = fmt.Errorf("%w %s: stop it, or name another file with --db", errServing, path)
	default:
		err = fmt.Errorf("cannot write %s-lock, which the database needs beside it: %w", target, err)
	}
	return nil, errors.Join(err, pool.Close())
}

func (l *lock) release() error {
	if l == nil {
		return nil
	}
	return errors.Join(l.tx.Rollback(), l.pool.Close())
}
