package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
)

// ErrMoved is why a store refuses to write while its files are not where it opened them.
// SQLite would go on writing to them, and the next start would not find what it wrote.
var ErrMoved = errors.New("moved, deleted or replaced while the server runs")

// files are the database, its log and the log's index, as they were at the start.
type files struct {
	paths []string // empty until record is called
	infos []fs.FileInfo
}

// record remembers which files the store has opened. It must be called before the store is shared.
func (f *files) record(path string) error {
	abs, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	target, err := filepath.EvalSymlinks(abs)
	if err != nil {
		return err
	}
	for _, name := range []string{abs, target + "-wal", target + "-shm"} {
		info, err := os.Stat(name)
		if err != nil {
			return err
		}
		f.paths, f.infos = append(f.paths, name), append(f.infos, info)
	}
	return nil
}

func (f *files) check() error {
	for i, path := range f.paths {
		if info, err := os.Stat(path); err != nil || !os.SameFile(info, f.infos[i]) {
			return fmt.Errorf("%s was %w", path, ErrMoved)
		}
	}
	return nil
}

// connector opens connections only to the files that the store began with. A pool opens
// them at any time, and one that finds another file there deletes the log as a leftover.
type connector struct {
	uri   string
	files *files
}

func (c connector) Driver() driver.Driver { return new(sqlite.Driver) }

func (c connector) Connect(context.Context) (driver.Conn, error) {
	if err := c.files.check(); err != nil {
		return nil, err
	}
	return c.Driver().Open(c.uri)
}

func (f *files) connect(path, options string, connections int) (*sql.DB, error) {
	uri, err := fileURI(path, options)
	if err != nil {
		return nil, err
	}
	pool := sql.OpenDB(connector{uri, f})
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return pool, nil
}

// Check fails with ErrMoved while the files are not in their place. By then the
// database file, wherever it is, has been given all that the log held.
func (s *Store) Check() error {
	if s.files.check() == nil {
		return nil
	}
	s.connMu.Lock()
	defer s.connMu.Unlock()
	return s.checkFiles()
}

// checkFiles fails if a file has moved, and then copies the log into the database, which the writer's
// connection still has open. The caller holds w.connMu.
func (w *writer) checkFiles() error {
	err := w.files.check()
	if err != nil {
		// A reader may hold part of the log back. The next check then copies the rest.
		_, _ = w.conn.ExecContext(context.Background(), "PRAGMA wal_checkpoint(FULL)")
	}
	w.filesErr = err
	return err
}
