package db

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of the database at path to a new file, while
// a server goes on using it. The copy appears whole or not at all.
func Backup(ctx context.Context, path, to string) (err error) {
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("cannot read the database %s: %w", path, cause(err))
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s already exists: give the backup a new name", to)
	}
	pool, err := connect(path, "mode=rw&_pragma=busy_timeout(5000)", 1)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, pool.Close()) }()
	if _, err := inspect(ctx, pool, path); err != nil {
		return err
	}

	partial, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+".*.partial")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", to, cause(err))
	}
	_, err = pool.ExecContext(ctx, "VACUUM INTO ?", partial.Name())
	// VACUUM INTO does not promise that the copy has reached the disk.
	if err = errors.Join(err, partial.Sync(), partial.Close()); err == nil {
		err = os.Rename(partial.Name(), to)
	}
	if err != nil {
		return errors.Join(fmt.Errorf("cannot write %s: %w", to, err), os.Remove(partial.Name()))
	}
	return nil
}
