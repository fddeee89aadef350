package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	codes "modernc.org/sqlite/lib"
)

// Backup writes a consistent copy of the database at path to a new file, while
// a server goes on using it. The copy appears whole or not at all. The server must be
// another process, because closing the file here drops this process's POSIX locks on it.
func Backup(ctx context.Context, path, to string) (err error) {
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("cannot read the database %s: %w", path, withoutPath(err))
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	version, err := checkDatabase(ctx, file)
	if err != nil {
		return err
	}
	if version == 0 {
		return fmt.Errorf("the database %s is empty: name the server's file with --db", path)
	}
	if exists(to) {
		return fmt.Errorf("%s already exists: give the backup a new name", to)
	}
	pool, err := connectWithoutChanges(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, pool.Close()) }()
	return writeCopy(ctx, pool, path, to)
}

// writeCopy writes the database at path, which the pool has open, to a file that only its owner may read.
func writeCopy(ctx context.Context, pool *sql.DB, path, to string) error {
	partial, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+".*.partial")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", to, withoutPath(err))
	}
	_, err = pool.ExecContext(ctx, "VACUUM INTO ?", partial.Name())
	// VACUUM INTO does not promise that the copy has reached the disk.
	err = errors.Join(err, partial.Sync(), partial.Close())
	if err == nil {
		err = os.Rename(partial.Name(), to)
	}
	if resultCode(err) == codes.SQLITE_CORRUPT { // A large file has not been read whole until now.
		return errors.Join(errDamaged(path), os.Remove(partial.Name()))
	}
	if err != nil {
		return errors.Join(fmt.Errorf("cannot write %s: %w", to, err), os.Remove(partial.Name()))
	}
	syncFolder(filepath.Dir(to))
	return nil
}

// syncFolder makes new names survive a power cut, on systems that can sync a folder.
func syncFolder(path string) {
	if dir, err := os.Open(path); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
}
