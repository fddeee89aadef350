package db

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

const (
	checkBackupsEvery = time.Hour
	// A backup is due a little before a day has passed, so that the hourly check finds it due at the same hour each day.
	backupDueAfter = 24*time.Hour - checkBackupsEvery/2
	// Backups leave this much of the disk free, or the size of the database if that is more.
	leastFreeBytes = 128 << 20
	// fileDate is in UTC, and has no colon, which Windows forbids.
	fileDate = "2006-01-02T150405Z"
)

// ownFile matches all that Backups writes: a date, the format if a migration followed, and the ending of an unfinished copy.
var ownFile = regexp.MustCompile(`^(\d{4}-\d\d-\d\dT\d{6}Z)(-format-\d+)?\.db(\.\d+\.partial(?:-journal)?)?$`)

// Backups are the dated copies that a server keeps in a folder beside its database: one a day, and one before
// a migration. The newest is never deleted, and neither is a file that is named in any other way.
type Backups struct {
	// Days is how long a backup is kept, and so how many there are. With 0, none is made or deleted.
	Days int
	Log  *slog.Logger
	Now  func() time.Time

	free func(folder string) (int64, error) // freeBytes, unless a test needs a full disk
}

// backupFolder is that of an open store.
type backupFolder struct {
	Backups
	store *Store
	path  string
}

type datedBackup struct {
	path   string
	date   time.Time
	suffix string // names the format, if it was made before a migration
}

func (b Backups) of(s *Store) backupFolder {
	if b.free == nil {
		b.free = freeBytes
	}
	return backupFolder{b, s, s.file.Name() + "-backups"}
}

// Run makes and deletes backups, at once and then every hour, until ctx ends.
// Their age goes by trustedNow, so that a clock that leaps ahead does not make them all look old.
func (b Backups) Run(ctx context.Context, s *Store, trustedNow func(context.Context) (time.Time, error)) {
	f := b.of(s)
	if b.Days == 0 {
		if left, _, _ := f.list(); len(left) > 0 {
			b.Log.Warn("backups are off, so the earlier ones stay until you delete them", "folder", f.path)
		}
		return
	}
	for hours := time.Tick(checkBackupsEvery); ; {
		if err := f.makeIfDue(ctx); err != nil && ctx.Err() == nil {
			b.Log.Error("cannot make the daily backup, and will try again in an hour", "error", err)
		}
		now, err := trustedNow(ctx)
		if err == nil {
			err = f.deleteOld(now)
		}
		if err != nil && ctx.Err() == nil {
			b.Log.Error("cannot delete old backups", "error", err)
		}
		select {
		case <-hours:
		case <-ctx.Done():
			return
		}
	}
}

func (f backupFolder) makeIfDue(ctx context.Context) error {
	all, _, err := f.list()
	if err != nil {
		return err
	}
	now := f.Now()
	if slices.ContainsFunc(all, func(b datedBackup) bool { return now.Sub(b.date).Abs() < backupDueAfter }) {
		_, err := f.makeRoom(ctx, 0) // The database may have grown into the space that was left for it.
		return err
	}
	// A copy of a new, empty database would put the first useful one off for a day.
	if rooms, err := f.store.Read.CountRooms(ctx); err != nil || rooms == 0 && len(all) == 0 {
		return err
	}
	_, err = f.make(ctx, "")
	return err
}

// makeBeforeMigration copies a database that is about to leave this format.
func (f backupFolder) makeBeforeMigration(ctx context.Context, version int) error {
	suffix := fmt.Sprintf("-format-%d", version)
	made, err := f.make(ctx, suffix)
	if err != nil {
		return err
	}
	// A migration that fails at every start must not crowd the other backups out with equal copies.
	all, _, err := f.list()
	for _, earlier := range all {
		if earlier.suffix == suffix && earlier.path != made && sameContent(earlier.path, made) {
			err = errors.Join(err, os.Remove(earlier.path))
		}
	}
	return err
}

func (f backupFolder) make(ctx context.Context, suffix string) (path string, err error) {
	if err := os.MkdirAll(f.path, 0o700); err != nil {
		return "", fmt.Errorf("cannot create the folder %s: %w", f.path, withoutPath(err))
	}
	missing, err := f.makeRoom(ctx, 1)
	if err != nil {
		return "", err
	}
	if missing > 0 {
		return "", fmt.Errorf("the disk of %s needs %d MB more free space", f.path, missing>>20+1)
	}
	// The readers may write nothing, not even a copy.
	pool, err := f.store.files.connect(f.store.file.Name(), copierOptions, 1)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, pool.Close()) }()
	path = filepath.Join(f.path, f.Now().UTC().Format(fileDate)+suffix+".db")
	if err := writeCopy(ctx, pool, f.store.file.Name(), path); err != nil {
		return "", err
	}
	f.Log.Info("made a backup", "file", path)
	return path, nil
}

// makeRoom deletes what a crash left unfinished, and then the oldest backups, until the disk
// has room for so many new ones besides what must stay free. It returns the bytes that are still missing.
func (f backupFolder) makeRoom(ctx context.Context, copies int64) (missing int64, err error) {
	all, unfinished, err := f.list()
	for _, path := range unfinished {
		err = errors.Join(err, os.Remove(path))
	}
	size, sizeErr := f.store.Size(ctx)
	if err := errors.Join(err, sizeErr); err != nil {
		return 0, err
	}
	for ; ; all = all[:len(all)-1] {
		free, err := f.free(f.path)
		missing = copies*size + max(size, leastFreeBytes) - free
		if err != nil || missing <= 0 || len(all) <= 1 {
			return missing, err
		}
		oldest := all[len(all)-1].path
		if err := os.Remove(oldest); err != nil {
			return 0, err
		}
		f.Log.Warn("deleted a backup early, because the disk is nearly full", "file", oldest)
	}
}

// deleteOld keeps the newest backup however old it is, since that means that later ones have failed.
func (f backupFolder) deleteOld(trustedNow time.Time) error {
	all, _, err := f.list()
	oldest := trustedNow.Add(-time.Duration(f.Days) * 24 * time.Hour)
	for i, b := range all {
		if i >= f.Days || i > 0 && b.date.Before(oldest) {
			err = errors.Join(err, os.Remove(b.path))
		}
	}
	return err
}

// list returns the backups, newest first. Those dated in the future come last: either clock
// may be the wrong one, so they are not deleted for their date, but they make way for new ones.
func (f backupFolder) list() (all []datedBackup, unfinished []string, err error) {
	entries, err := os.ReadDir(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	var future []datedBackup
	for _, entry := range slices.Backward(entries) {
		parts := ownFile.FindStringSubmatch(entry.Name())
		if parts == nil || !entry.Type().IsRegular() {
			continue
		}
		date, dateErr := time.Parse(fileDate, parts[1])
		switch b := (datedBackup{filepath.Join(f.path, entry.Name()), date, parts[2]}); {
		case dateErr != nil:
		case parts[3] != "":
			unfinished = append(unfinished, b.path)
		case date.After(f.Now()):
			future = append(future, b)
		default:
			all = append(all, b)
		}
	}
	return append(all, future...), unfinished, err
}

// sameContent reports false if either file cannot be read.
func sameContent(a, b string) bool {
	var sums [2][]byte
	for i, path := range []string{a, b} {
		file, err := os.Open(path)
		if err != nil {
			return false
		}
		hash := sha256.New()
		_, err = io.Copy(hash, file)
		if errors.Join(err, file.Close()) != nil {
			return false
		}
		sums[i] = hash.Sum(nil)
	}
	return bytes.Equal(sums[0], sums[1])
}
