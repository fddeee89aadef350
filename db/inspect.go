package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

const (
	applicationID = 0x48555348
	// A file of up to this many pages (8 MB) is checked whole. A larger one gets only the
	// checks that take no time, so that start-up does not slow down as it grows.
	checkedPages = 2048
)

// These are parts of sentences that name the file.
var (
	errForeign = errors.New("belongs to another program")
	errNewer   = errors.New("newer than this Hushword's")
)

func errDamaged(path string) error {
	if log := logBeside(path); log != "" {
		return fmt.Errorf("the database %s is damaged, or its log %s was written for another file: "+
			"move the log away if you have just restored a backup, and otherwise move both away and restore one", path, log)
	}
	return fmt.Errorf("the database %s is damaged or is not a database: restore a backup, or name another file with --db", path)
}

// resultCode returns SQLite's primary code for an error, or 0.
func resultCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// connectWithoutChanges picks the mode that leaves the files as they are. When it closes, a writable connection
// merges a crashed server's log into the file, and a read-only one leaves a new log behind if there was none.
func connectWithoutChanges(path string) (*sql.DB, error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the database %s: %w", path, withoutPath(err))
	}
	mode := "rw"
	if _, err := os.Stat(target + "-wal"); err == nil {
		mode = "ro"
	}
	return connect(target, "_pragma=busy_timeout(5000)&mode="+mode, 1)
}

// checkDatabase returns the file's format version, 0 if it is new, or an error that says why it must not be used.
func checkDatabase(ctx context.Context, file *os.File) (version int, err error) {
	path := file.Name()
	// SQLite takes a file of one byte for an empty one.
	if info, err := file.Stat(); err == nil && info.Size() == 1 {
		return 0, errDamaged(path)
	}
	pool, err := connectWithoutChanges(path)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, pool.Close()) }()
	if err := checkLog(ctx, pool, file); err != nil {
		return 0, err
	}
	version, err = inspect(ctx, pool, path)
	if err == nil && checkSchema(ctx, pool, version) != nil {
		return 0, errDamaged(path)
	}
	return version, err
}

// checkSchema fails if a database of the current format lacks something that a query needs.
func checkSchema(ctx context.Context, pool *sql.DB, version int) error {
	if version < FormatVersion {
		return nil
	}
	queries, err := Prepare(ctx, pool)
	if err != nil {
		return err
	}
	return queries.Close()
}

// inspect returns the format version of an open database. It refuses one that is damaged, newer or another program's.
func inspect(ctx context.Context, pool *sql.DB, path string) (version int, err error) {
	var id, tables, pages int
	err = pool.QueryRowContext(ctx, `SELECT application_id, page_count,
		(SELECT count(*) FROM sqlite_schema WHERE name NOT IN ('goose_db_version', 'sqlite_sequence'))
		FROM pragma_application_id, pragma_page_count`).Scan(&id, &pages, &tables)
	switch code := resultCode(err); {
	case code == codes.SQLITE_NOTADB || code == codes.SQLITE_CORRUPT:
		return 0, errDamaged(path)
	case code == codes.SQLITE_READONLY:
		return 0, fmt.Errorf("cannot write the database %s: its folder must be writable too", path)
	case err != nil:
		return 0, fmt.Errorf("cannot open the database %s: %w", path, err)
	case tables == 0 && id == 0:
		return 0, nil
	case id != applicationID:
		return 0, fmt.Errorf("the database %s %w: name another file with --db", path, errForeign)
	}
	err = pool.QueryRowContext(ctx, `SELECT max(version_id) FROM goose_db_version`).Scan(&version)
	if err != nil {
		return 0, errDamaged(path)
	}
	if version > FormatVersion {
		return 0, fmt.Errorf("the database %s has format %d, %w %d: upgrade Hushword", path, version, errNewer, FormatVersion)
	}
	if pages <= checkedPages {
		var result string
		err = pool.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&result)
		if err != nil || result != "ok" {
			return 0, errDamaged(path)
		}
	}
	return version, nil
}
