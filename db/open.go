// Package db owns the SQLite file: opening and migrating it, durable writes,
// backups and restoring them. The files that end in .sql.go are sqlc's output.
package db

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// FormatVersion is the number of the newest migration.
const FormatVersion = 6

const (
	// Without "immediate", concurrent transactions fail instead of waiting.
	// secure_delete overwrites what an expired room leaves behind.
	// SQLite's own checkpoint, at 32 MB of log, is only a backstop for the checkpointer.
	// journal_size_limit shrinks a log that has grown, and leaves one of the usual size alone.
	// On macOS a sync reaches the disk only with fullfsync, which other systems ignore.
	// With "rw", no connection creates a database that has gone missing.
	writerOptions = "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=foreign_keys(1)" +
		"&_pragma=synchronous(FULL)&_pragma=secure_delete(1)&_txlock=immediate" +
		"&_pragma=wal_autocheckpoint(8192)&_pragma=journal_size_limit(16777216)&_pragma=fullfsync(1)&mode=rw"
	// A checkpoint must have reached the disk before the log is written over.
	checkpointerOptions = "_pragma=busy_timeout(5000)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&mode=rw"

	readerOptions = "_pragma=busy_timeout(5000)&_pragma=query_only(1)&_pragma=cache_size(-512)&mode=rw"
	readerCount   = 3
	copierOptions = "_pragma=busy_timeout(5000)&mode=rw"
)

// Store is an open database: one writer, and a pool of readers that never wait for it.
type Store struct {
	// Read runs queries that change nothing.
	Read *Queries

	file    *os.File // for the checkpointer
	readers *sql.DB
	lock    *lock // nil unless it was opened alone
	writer
}

// Open opens the database at path, creating and migrating it as needed. It
// writes nothing to a file that is damaged, newer or another program's.
func Open(ctx context.Context, path string) (*Store, error) { return open(ctx, path, false, Backups{}) }

// OpenAlone is Open for a server, which caches rooms and so would overwrite another
// server's moves. Until Close, it refuses every other OpenAlone of the same file.
// Unless backups are off, it makes one before a migration, and fails if it cannot.
func OpenAlone(ctx context.Context, path string, backups Backups) (*Store, error) {
	return open(ctx, path, true, backups)
}

func open(ctx context.Context, path string, alone bool, backups Backups) (_ *Store, err error) {
	// The file holds every secret of every game, so only its owner may read it.
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, fmt.Errorf("cannot write the database %s: %w", path, withoutPath(err))
	}
	s := &Store{file: file}
	defer func() {
		if err != nil {
			_ = s.Close() // The first error is the one to report.
		}
	}()
	version, err := checkDatabase(ctx, file)
	if err != nil {
		return nil, err
	}
	if alone {
		s.lock, err = takeLock(ctx, path)
		if err != nil {
			return nil, err
		}
	}
	s.readers, err = s.files.connect(path, readerOptions, readerCount)
	if err != nil {
		return nil, err
	}
	s.pool, err = s.files.connect(path, writerOptions, 1)
	if err != nil {
		return nil, err
	}
	checkpoints, err := s.files.connect(path, checkpointerOptions, 1)
	if err != nil {
		return nil, err
	}
	s.checkpointer = &checkpointer{pool: checkpoints, file: file, connMu: &s.connMu}
	if version > 0 && version < FormatVersion && backups.Days > 0 {
		if err := backups.of(s).makeBeforeMigration(ctx, version); err != nil {
			return nil, fmt.Errorf("the database %s is not upgraded without a backup, and %w: "+
				"put that right, or take a backup elsewhere and start once with --backup-days 0", path, err)
		}
	}
	if version < FormatVersion {
		if err := migrate(ctx, s.pool); err != nil {
			return nil, fmt.Errorf("cannot set up the database %s: %w", path, err)
		}
	}
	if err := s.prepare(ctx); err != nil {
		return nil, fmt.Errorf("cannot write the database %s: %w", path, err)
	}
	if err := s.files.record(path); err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	s.Read, err = Prepare(ctx, s.readers)
	if err != nil {
		return nil, errDamaged(path)
	}
	return s, nil
}

// connect opens a pool for immediate use, which need not check whether the files have moved.
func connect(path, options string, connections int) (*sql.DB, error) {
	return new(files).connect(path, options, connections)
}

func fileURI(path, options string) (string, error) {
	abs, err := filepath.Abs(path)
	// A Windows path needs a slash before its drive letter.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(abs), "/"), RawQuery: options}
	return uri.String(), err
}

func migrate(ctx context.Context, pool *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, pool, files)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// withoutPath drops the operation and path from a file error, for sentences that name the path themselves.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Close waits for the write and the checkpoint in progress, then closes the file.
func (s *Store) Close() error {
	var errs []error
	if s.checkpointer != nil {
		errs = append(errs, s.checkpointer.stop())
	}
	if s.readers != nil {
		errs = append(errs, s.readers.Close())
	}
	errs = append(errs, s.close())
	_ = s.file.Close() // Nothing was written through it.
	return errors.Join(append(errs, s.lock.release())...)
}
