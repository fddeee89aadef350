package db

import (
	"context"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

const day = 24 * time.Hour

func backupsFor(days int) Backups {
	return Backups{Days: days, Log: slog.New(slog.DiscardHandler), Now: time.Now, free: func(string) (int64, error) { return 1 << 40, nil }}
}

// runFor lets backups run for so long on a bubble's clock, which starts on 2000-01-01.
func runFor(t *testing.T, b Backups, s *Store, length time.Duration) {
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { b.Run(ctx, s, func(context.Context) (time.Time, error) { return time.Now(), nil }) })
	time.Sleep(length)
	synctest.Wait()
	stop()
	running.Wait()
}

// inBubble runs a test on a store that holds one room.
func inBubble(t *testing.T, test func(t *testing.T, s *Store, folder string)) {
	synctest.Test(t, func(t *testing.T) {
		path := newPath(t)
		with(t, path, func(s *Store) {
			must(t, s.Write(addRoom("FIRST")))
			test(t, s, path+"-backups")
		})
	})
}

func namesIn(folder string) (names []string) {
	entries, _ := os.ReadDir(folder) // A missing folder has none.
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func folderHolds(t *testing.T, folder string, want ...string) {
	t.Helper()
	if got := namesIn(folder); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func TestABackupIsMadeOnceADayHoweverOftenTheServerStarts(t *testing.T) {
	inBubble(t, func(t *testing.T, s *Store, folder string) {
		for range 5 {
			runFor(t, backupsFor(3), s, time.Hour)
		}
		folderHolds(t, folder, "2000-01-01T000000Z.db")
		runFor(t, backupsFor(3), s, 4*day)
		folderHolds(t, folder, "2000-01-03T000000Z.db", "2000-01-04T000000Z.db", "2000-01-05T000000Z.db")
		newest := filepath.Join(folder, "2000-01-05T000000Z.db")
		for path, want := range map[string]fs.FileMode{folder: 0o700, newest: 0o600} {
			if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want {
				t.Errorf("%s is not private: %v, %v", path, info, err)
			}
		}
		if !holds(t, newest, "FIRST") {
			t.Error("the backup lacks the room")
		}
	})
}

func TestANewDatabaseIsBackedUpOnceItHasARoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := newPath(t)
		with(t, path, func(s *Store) {
			time.AfterFunc(90*time.Minute, func() { must(t, s.Write(addRoom("FIRST"))) })
			runFor(t, backupsFor(7), s, 5*time.Hour)
			folderHolds(t, path+"-backups", "2000-01-01T020000Z.db")
		})
	})
}

func TestWhatIsDeletedLeavesEveryBackupInTheStatedTime(t *testing.T) {
	inBubble(t, func(t *testing.T, s *Store, folder string) {
		must(t, backupsFor(7).of(s).makeBeforeMigration(t.Context(), 4))
		must(t, s.Write(func(ctx context.Context, q *Queries) error {
			_, err := q.db.ExecContext(ctx, "DELETE FROM rooms")
			return err
		}))
		kept := func() bool {
			return slices.ContainsFunc(namesIn(folder), func(name string) bool { return strings.Contains(read(t, filepath.Join(folder, name)), "FIRST") })
		}
		runFor(t, backupsFor(7), s, time.Hour)
		time.Sleep(6 * day) // The server is off, so the backups are too few to push the first out.
		runFor(t, backupsFor(7), s, 22*time.Hour)
		if !kept() {
			t.Error("the backup went before its time")
		}
		runFor(t, backupsFor(7), s, 2*time.Hour)
		if kept() {
			t.Errorf("the deleted room is still among %q", namesIn(folder))
		}
	})
}

func TestAFullDiskCostsOldBackupsButNeverTheLast(t *testing.T) {
	inBubble(t, func(t *testing.T, s *Store, folder string) {
		runFor(t, backupsFor(7), s, 3*day)
		size, err := s.Size(t.Context())
		must(t, err)
		roomFor := func(copies int) Backups {
			b := backupsFor(7)
			b.free = func(string) (int64, error) { return leastFreeBytes + int64(copies-len(namesIn(folder)))*size, nil }
			return b
		}
		runFor(t, roomFor(3), s, 0)
		folderHolds(t, folder, "2000-01-02T000000Z.db", "2000-01-03T000000Z.db", "2000-01-04T000000Z.db")
		runFor(t, roomFor(2), s, day)
		folderHolds(t, folder, "2000-01-04T000000Z.db", "2000-01-05T000000Z.db")

		var log strings.Builder
		full := roomFor(0)
		full.Log = slog.New(slog.NewTextHandler(&log, nil))
		runFor(t, full, s, 10*day)
		folderHolds(t, folder, "2000-01-05T000000Z.db")
		if !strings.Contains(log.String(), "needs 1 MB more free space") {
			t.Errorf("the log is\n%.500s", &log)
		}
	})
}

func TestBackupsDeleteOnlyTheirOwnFiles(t *testing.T) {
	inBubble(t, func(t *testing.T, s *Store, folder string) {
		others := []string{"1999-01-01T000000Z.db.gz", "1999-13-01T000000Z.db", "friday.db", "friday.db.1.partial"}
		must(t, os.MkdirAll(filepath.Join(folder, "1998-01-01T000000Z.db"), 0o700))
		for _, name := range append([]string{"1999-01-01T000000Z.db", "1999-12-31T000000Z.db.42.partial"}, others...) {
			write(t, filepath.Join(folder, name), "")
		}
		before := namesIn(folder)
		runFor(t, backupsFor(0), s, 0)
		folderHolds(t, folder, before...)
		runFor(t, backupsFor(7), s, 0)
		folderHolds(t, folder, "1998-01-01T000000Z.db", others[0], others[1], "2000-01-01T000000Z.db", others[2], others[3])
	})
}

func TestAWrongClockNeitherStopsBackupsNorDeletesThem(t *testing.T) {
	inBubble(t, func(t *testing.T, s *Store, folder string) {
		runFor(t, backupsFor(3), s, 0)
		ahead := backupsFor(3)
		ahead.Now = func() time.Time { return time.Now().AddDate(30, 0, 0) }
		runFor(t, ahead, s, 0)
		runFor(t, backupsFor(3), s, day)
		folderHolds(t, folder, "2000-01-01T000000Z.db", "2000-01-02T000000Z.db", "2030-01-01T000000Z.db")
		runFor(t, backupsFor(3), s, day)
		folderHolds(t, folder, "2000-01-01T000000Z.db", "2000-01-02T000000Z.db", "2000-01-03T000000Z.db")
	})
}

func TestAMigrationComesOnlyAfterABackup(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		old := read(t, "testdata/format-4.db")
		path, full := write(t, newPath(t), old), backupsFor(7)
		full.free = func(string) (int64, error) { return 0, nil }
		_, err := OpenAlone(t.Context(), path, full)
		refused(t, err, "is not upgraded without a backup, and the disk of")
		if read(t, path) != old {
			t.Error("the database has changed")
		}

		// The second start finds the database as the first did, as after a migration that failed.
		for range 2 {
			time.Sleep(time.Second)
			s, err := OpenAlone(t.Context(), write(t, path, old), backupsFor(7))
			must(t, err)
			must(t, s.Close())
		}
		folderHolds(t, path+"-backups", "2000-01-01T000002Z-format-4.db")
		backup, err := os.Open(filepath.Join(path+"-backups", "2000-01-01T000002Z-format-4.db"))
		must(t, err)
		if version, err := checkDatabase(t.Context(), backup); version != 4 || err != nil {
			t.Errorf("the backup has format %d: %v", version, err)
		}
		must(t, backup.Close())
	})
}
