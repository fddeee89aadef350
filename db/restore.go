package db

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Restore puts a copy of a backup in place of the database at path, which need not exist. It returns
// the name under which it has kept what was there, if anything was. If it is interrupted, the next
// start finds the old database whole or the new one, or refuses the old log, and it can be run again.
func Restore(ctx context.Context, path, backup string) (kept string, err error) {
	path = followLinks(path)
	if err := checkStandsAlone(backup, path); err != nil {
		return "", err
	}
	// SQLite would create the lock's file for root, and the server could then not take it.
	if err := createLike(path+"-lock", path, nil); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("cannot write beside the database %s: %w", path, withoutPath(err))
	}
	lock, err := takeLock(ctx, path)
	if errors.Is(err, errServing) {
		return "", fmt.Errorf("%w %s: stop it, and then restore", errServing, path)
	}
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.release()) }()

	// The copy is checked and not the backup, so that what is put in place is what was checked.
	incoming := path + "-restoring"
	_ = os.Remove(incoming) // An interrupted restore may have left one. If it stays, the copy fails.
	defer func() { _ = os.Remove(incoming) }()
	if err := copyLike(incoming, path, backup); err != nil {
		return "", fmt.Errorf("cannot copy %s to %s: %w", backup, filepath.Dir(path), withoutPath(err))
	}
	err = checkWhole(ctx, incoming, backup)
	if ctx.Err() != nil {
		return "", errors.New("the restore was interrupted, and has changed nothing")
	}
	if err != nil {
		return "", err
	}
	kept, err = keepAside(path)
	if err != nil {
		return "", fmt.Errorf("cannot keep the database %s under another name, so it stays as it is: %w", path, err)
	}
	return kept, replace(path, incoming)
}

// followLinks returns the file that a path leads to, even if that file is missing.
func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	target, err := os.Readlink(path)
	switch {
	case err != nil:
		return path
	case filepath.IsAbs(target):
		return target
	}
	return filepath.Join(filepath.Dir(path), target)
}

// checkStandsAlone refuses a backup that is the database itself, or that has part of its content in a log.
func checkStandsAlone(backup, path string) error {
	info, err := os.Stat(backup)
	if err != nil {
		return fmt.Errorf("cannot read the backup %s: %w", backup, withoutPath(err))
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a file: name one backup", backup)
	}
	for _, own := range []string{path, path + "-restoring"} {
		if live, err := os.Stat(own); err == nil && os.SameFile(info, live) {
			return fmt.Errorf("%s is the database itself: name a backup, such as one in %s-backups", backup, path)
		}
	}
	if log := logBeside(backup); log != "" {
		return fmt.Errorf("%s is not whole without its log %s: make one file of them with hushword backup --db, and restore that", backup, log)
	}
	return nil
}

// checkWhole reads all of the file at path, which its errors call name.
func checkWhole(ctx context.Context, path, name string) (err error) {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	pool, err := connect(path, "immutable=1", 1)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, pool.Close()) }()
	notWhole := fmt.Errorf("%s is not a whole backup, as it is cut short, damaged or no database: choose another", name)
	version, err := inspect(ctx, pool, name)
	switch {
	case errors.Is(err, errNewer):
		return err
	case errors.Is(err, errForeign):
		return fmt.Errorf("%s %w: choose a backup of Hushword's", name, errForeign)
	case err != nil || version == 0:
		return notWhole
	}
	// SQLite reads the missing end of a last page as zeros, so the size is checked too.
	var size int64
	var verdict string
	err = errors.Join(
		pool.QueryRowContext(ctx, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`).Scan(&size),
		pool.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict),
		checkSchema(ctx, pool, version),
	)
	if err != nil || info.Size() < size || verdict != "ok" {
		return notWhole
	}
	return nil
}

// keepAside gives the database and its log second names. They keep their own too, so the database is never missing.
func keepAside(path string) (kept string, err error) {
	date := time.Now()
	name := func() string { return path + "-replaced-" + date.UTC().Format(fileDate) }
	for exists(name()) || exists(name()+"-wal") {
		date = date.Add(time.Second)
	}
	for _, suffix := range []string{"-wal", ""} {
		if !exists(path + suffix) {
			continue
		}
		kept = name() + suffix
		if os.Link(path+suffix, kept) != nil { // Some disks have no hard links.
			if err := copyLike(kept, path, path+suffix); err != nil {
				return "", err
			}
		}
	}
	syncFolder(filepath.Dir(path))
	return kept, nil
}

// replace removes the old log last. A server refuses a log that was written for
// another file, but it would take the old file without its log, and lose moves unnoticed.
func replace(path, incoming string) error {
	if err := os.Rename(incoming, path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	defer syncFolder(filepath.Dir(path))
	for _, suffix := range []string{"-wal", "-shm"} {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// copyLike is createLike with the content of another file.
func copyLike(path, database, from string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	return errors.Join(createLike(path, database, source), source.Close())
}

// createLike writes a new file that only the database's owner may read. The content may be nil.
func createLike(path, database string, content io.Reader) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	err = giveToOwnerOf(file, database, filepath.Dir(database))
	if err == nil && content != nil {
		_, err = io.Copy(file, content)
	}
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
