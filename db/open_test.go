package db

import (
	"context"
	"database/sql"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, says string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), says) {
		t.Errorf("the error is %v, want %q", err, says)
	}
}

func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "hushword.db") }

// with opens a store for as long as use runs.
func with(t *testing.T, path string, use func(*Store)) {
	t.Helper()
	s, err := Open(t.Context(), path)
	must(t, err)
	defer func() { must(t, s.Close()) }()
	use(s)
}

func addRoom(code string) Write {
	return func(ctx context.Context, q *Queries) error {
		_, err := q.InsertRoom(ctx, InsertRoomParams{Code: code, CreateKey: code, Settings: "{}"})
		return err
	}
}

func has(t *testing.T, s *Store, code string) bool {
	t.Helper()
	_, err := s.Read.GetRoom(t.Context(), code)
	if err != sql.ErrNoRows { //nolint:errorlint // sqlc returns it bare.
		must(t, err)
	}
	return err == nil
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func write(t *testing.T, path, content string) string {
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// SQLite ignores a pragma that is misspelt.
func TestEveryPragmaTookEffect(t *testing.T) {
	with(t, newPath(t), func(s *Store) {
		check := func(conn *sql.Conn, options string, want map[string]string) {
			if n := strings.Count(options, "_pragma="); n != len(want) {
				t.Errorf("%d of the %d pragmas in %s are read back", len(want), n, options)
			}
			for pragma, value := range want {
				var got string
				must(t, conn.QueryRowContext(t.Context(), "PRAGMA "+pragma).Scan(&got))
				if got != value {
					t.Errorf("%s is %s, want %s", pragma, got, value)
				}
			}
		}
		check(s.conn, writerOptions, map[string]string{
			"busy_timeout": "20", "fullfsync": "1", "journal_mode": "wal", "foreign_keys": "1", "synchronous": "2", "secure_delete": "1",
			"wal_autocheckpoint": strconv.Itoa(backstopPages), "journal_size_limit": strconv.Itoa(keptLogBytes),
		})
		checkpoints, err := s.checkpointer.pool.Conn(t.Context())
		must(t, err)
		defer func() { must(t, checkpoints.Close()) }()
		check(checkpoints, checkpointerOptions, map[string]string{"busy_timeout": "5000", "synchronous": "2", "fullfsync": "1"})
		for range readerCount {
			reader, err := s.readers.Conn(t.Context())
			must(t, err)
			defer func() { must(t, reader.Close()) }() // Holding it makes the next one another.
			check(reader, readerOptions, map[string]string{"busy_timeout": "5000", "query_only": "1", "cache_size": "-512"})
		}
	})
}

func TestTheFormatVersionIsTheNewestMigration(t *testing.T) {
	files, err := fs.Glob(migrations, "migrations/*.sql")
	must(t, err)
	path := newPath(t)
	with(t, path, func(s *Store) {
		version, err := inspect(t.Context(), s.readers, path)
		must(t, err)
		if version != FormatVersion || len(files) != FormatVersion {
			t.Errorf("%d migrations made format %d, want %d", len(files), version, FormatVersion)
		}
	})
}

func TestAwkwardPathsNameTheFileThatTheySay(t *testing.T) {
	names := []string{"game night.db", "100%.db", "a%20b.db", "#1.db", "a&b=c.db", "Rook's.db", "Spiele-ü-遊.db", "-x.db"}
	if runtime.GOOS != "windows" {
		names = append(names, "what?mode=memory", ":memory:", "file:x.db", `back\slash.db`)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			with(t, name, func(s *Store) { must(t, s.Write(addRoom("BCDF"))) })
			must(t, Backup(t.Context(), name, name+"2"))
			if entries, _ := os.ReadDir("."); len(entries) != 2 {
				t.Errorf("the folder holds %v", entries)
			}
			for _, file := range []string{name, name + "2"} {
				if info, err := os.Stat(file); err != nil || runtime.GOOS != "windows" && info.Mode() != 0o600 {
					t.Errorf("%s is not for its owner alone: %v", file, err)
				}
				with(t, write(t, newPath(t), read(t, file)), func(s *Store) {
					if !has(t, s, "BCDF") {
						t.Errorf("the room is not in %s", file)
					}
				})
			}
		})
	}
}

func TestAFileThatIsNotOursIsRefusedUnchanged(t *testing.T) {
	path := newPath(t)
	with(t, path, func(s *Store) { must(t, s.Write(addRoom("BCDF"))) })
	// A restored backup is not in WAL mode yet, so merely connecting to write would change it.
	must(t, Backup(t.Context(), path, path+"2"))
	good := read(t, path+"2")
	for name, c := range map[string]struct{ content, statements, says string }{
		"one byte":          {"\n", "", "damaged"},
		"text":              {"Robin, Wren", "", "damaged"},
		"only a header":     {good[:100], "", "damaged"},
		"a page short":      {good[:len(good)-4096], "", "damaged"},
		"a page of zeros":   {good[:5*4096] + strings.Repeat("\x00", 4096) + good[6*4096:], "", "damaged"},
		"a table missing":   {good, "DROP TABLE moves", "damaged"},
		"no versions":       {good, "DROP TABLE goose_db_version", "damaged"},
		"foreign":           {"", "CREATE TABLE rooms (beds INTEGER)", "another program"},
		"foreign and empty": {"", "PRAGMA application_id = 7", "another program"},
		"newer":             {good, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)", "format 99, newer"},
	} {
		t.Run(name, func(t *testing.T) {
			path := write(t, newPath(t), c.content)
			if c.statements != "" {
				pool, err := connect(path, "", 1)
				must(t, err)
				_, err = pool.ExecContext(t.Context(), c.statements)
				must(t, err)
				must(t, pool.Close())
			}
			before := read(t, path)
			_, err := Open(t.Context(), path)
			refused(t, err, c.says)
			if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 || read(t, path) != before {
				t.Errorf("the file has changed, or has company: %v", entries)
			}
		})
	}
}

func TestANewerServersCrashLeavesALogThatIsNotTouched(t *testing.T) {
	path, crashed := newPath(t), newPath(t)
	with(t, path, func(s *Store) {
		_, err := s.conn.ExecContext(t.Context(), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)")
		must(t, err)
		write(t, crashed, read(t, path))
		write(t, crashed+"-wal", read(t, path+"-wal"))
	})
	before := read(t, crashed) + read(t, crashed+"-wal")
	_, err := Open(t.Context(), crashed)
	refused(t, err, "newer")
	refused(t, Backup(t.Context(), crashed, newPath(t)), "newer")
	if read(t, crashed)+read(t, crashed+"-wal") != before {
		t.Error("the files have changed")
	}
}

func TestOnlyOneServerHasADatabaseAtATime(t *testing.T) {
	path := newPath(t)
	first, err := OpenAlone(t.Context(), path, Backups{})
	must(t, err)
	_, err = OpenAlone(t.Context(), path, Backups{})
	refused(t, err, "another Hushword")
	link := newPath(t)
	if err := os.Symlink(path, link); err == nil {
		_, err = OpenAlone(t.Context(), link, Backups{})
		refused(t, err, "another Hushword")
	}
	must(t, first.Write(addRoom("BCDF")))
	must(t, first.Close())
	next, err := OpenAlone(t.Context(), path, Backups{})
	must(t, err)
	must(t, next.Close())
}

func TestABackupThatCannotBeMadeLeavesNothing(t *testing.T) {
	path, dir := newPath(t), t.TempDir()
	to := filepath.Join(dir, "copy.db")
	refused(t, Backup(t.Context(), path, to), "cannot read the database")
	refused(t, Backup(t.Context(), write(t, path, ""), to), "is empty")
	with(t, path, func(*Store) {})
	refused(t, Backup(t.Context(), path, path), "already exists")
	refused(t, Backup(t.Context(), path, filepath.Join(dir, "missing", "copy.db")), "cannot write")
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		t.Errorf("it left %v", entries)
	}
}

func TestADeletedRoomLeavesNoTraceInTheFile(t *testing.T) {
	path := newPath(t)
	with(t, path, func(s *Store) {
		must(t, s.Write(addRoom("BCDF")))
		must(t, s.Write(func(ctx context.Context, q *Queries) error {
			return q.PutWordList(ctx, PutWordListParams{RoomID: 1, Words: strings.Repeat("nightjar\n", 5000)})
		}))
	})
	if !strings.Contains(read(t, path), "nightjar") {
		t.Fatal("the words were never in the file")
	}
	with(t, path, func(s *Store) {
		must(t, s.Write(func(ctx context.Context, q *Queries) error {
			_, err := q.DeleteIdleRooms(ctx, DeleteIdleRoomsParams{ActiveAt: 1})
			return err
		}))
	})
	if file := read(t, path); strings.Contains(file, "nightjar") || strings.Contains(file, "BCDF") {
		t.Error("the room can still be read")
	}
}
