package db

import (
	"os"
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

// idle lets a bubble's clock pass until the store has noticed that nothing is written.
func idle() {
	time.Sleep(idleAfter)
	synctest.Wait()
}

// crash returns a copy of the files as a killed server would leave them.
func crash(t *testing.T, path string) string {
	left := newPath(t)
	for _, suffix := range []string{"", "-wal", "-shm"} {
		write(t, left+suffix, read(t, path+suffix))
	}
	return left
}

func holds(t *testing.T, path, code string) (found bool) {
	t.Helper()
	with(t, path, func(s *Store) { found = has(t, s, code) })
	return found
}

func TestAnIdleServersFileIsWholeWithoutItsLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path := newPath(t)
		alone := func() string { return write(t, newPath(t), read(t, path)) }
		with(t, path, func(s *Store) {
			for i := range 5 {
				must(t, s.Write(addRoom(strconv.Itoa(i))))
				time.Sleep(idleAfter / 2)
			}
			if holds(t, alone(), "0") {
				t.Error("the log was copied amid play")
			}
			crashed := crash(t, path)
			idle()
			if !holds(t, alone(), "4") || fileSize(t, path+"-wal") > 0 {
				t.Error("the log was not emptied into the file")
			}
			with(t, crashed, func(*Store) {
				if !holds(t, write(t, newPath(t), read(t, crashed)), "4") {
					t.Error("the file is not whole after a restart")
				}
			})

			reader, err := s.readers.BeginTx(t.Context(), nil)
			must(t, err)
			_, err = New(reader).CountRooms(t.Context())
			must(t, err)
			must(t, s.Write(addRoom("LATE")))
			idle()
			must(t, reader.Rollback())
			idle()
			if !holds(t, alone(), "LATE") {
				t.Error("the file is not whole once a long read has ended")
			}
		})
	})
}

func TestALogIsAppliedOnlyToTheFileThatItContinues(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, other, backup := newPath(t), newPath(t), newPath(t)
		with(t, other, func(s *Store) { must(t, s.Write(addRoom("KEPT"))) })
		with(t, path, func(s *Store) {
			must(t, s.Write(addRoom("KEPT")))
			idle()
			copied := read(t, path)
			must(t, s.Write(addRoom("NEXT")))
			idle()
			if holds(t, write(t, crash(t, path), copied), "NEXT") {
				t.Error("a server that crashed while idle left a log")
			}
			must(t, Backup(t.Context(), path, backup))
			must(t, s.Write(addRoom("LAST")))

			for name, restored := range map[string]string{"a backup": read(t, backup), "a copy": copied, "another server's": read(t, other)} {
				crashed := write(t, crash(t, path), restored)
				_, err := Open(t.Context(), crashed)
				refused(t, err, "hushword.db-wal was not written for the database")
				refused(t, Backup(t.Context(), crashed, newPath(t)), "hushword.db-wal was not written")
				if read(t, crashed) != restored || read(t, crashed+"-wal") != read(t, path+"-wal") {
					t.Errorf("%s: the files have changed", name)
				}
				must(t, os.Remove(crashed+"-wal"))
				if !holds(t, crashed, "KEPT") || holds(t, crashed, "LAST") {
					t.Errorf("%s is not as it was", name)
				}
			}
			_, err := Open(t.Context(), write(t, crash(t, path), "Robin, Wren"))
			refused(t, err, "hushword.db-wal")

			if !holds(t, crash(t, path), "LAST") {
				t.Error("the file's own log was not applied")
			}
			checkpoint(s.checkpointer.pool, "PASSIVE")
			must(t, s.Write(addRoom("AMID")))
			if !holds(t, crash(t, path), "AMID") {
				t.Error("the log was not applied after a crash amid a checkpoint")
			}
		})
	})
}
