package db

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// backedUp returns a backup that holds the room OLD, and the files of a crashed server whose log alone holds NEW.
func backedUp(t *testing.T) (crashed, backup string) {
	path, backup := newPath(t), newPath(t)
	with(t, path, func(s *Store) { must(t, s.Write(addRoom("OLD"))) })
	must(t, Backup(t.Context(), path, backup))
	with(t, path, func(s *Store) {
		must(t, s.Write(addRoom("NEW")))
		crashed = crash(t, path)
	})
	return crashed, backup
}

func TestRestoreKeepsWhatWasThereWithItsLog(t *testing.T) {
	path, backup := backedUp(t)
	link := newPath(t)
	must(t, os.Symlink(path, link))
	first, err := Restore(t.Context(), link, backup)
	must(t, err)
	second, err := Restore(t.Context(), path, backup)
	must(t, err)
	if first == second || !holds(t, first, "NEW") {
		t.Errorf("%s lacks what was in the log", first)
	}
	if !holds(t, link, "OLD") || holds(t, link, "NEW") {
		t.Error("the database is not the backup")
	}
}

func TestRestoreTakesAnOlderFormatAndNeedsNoDatabase(t *testing.T) {
	plainCopy := newPath(t)
	with(t, plainCopy, func(*Store) {})
	for _, backup := range []string{"testdata/format-1.db", plainCopy} {
		path := newPath(t)
		if kept, err := Restore(t.Context(), path, backup); kept != "" || err != nil || read(t, path) != read(t, backup) {
			t.Errorf("%s: it kept %q: %v", backup, kept, err)
		}
		folderHolds(t, filepath.Dir(path), "hushword.db", "hushword.db-lock")
	}
}

func TestRestoreRefusesWhatIsNotAWholeBackup(t *testing.T) {
	path, backup := backedUp(t)
	good, before := read(t, backup), read(t, path)+read(t, path+"-wal")
	changed := func(content, statements string) string {
		file := write(t, newPath(t), content)
		pool, err := connect(file, "", 1)
		must(t, err)
		_, err = pool.ExecContext(t.Context(), statements)
		must(t, err)
		must(t, pool.Close())
		return file
	}
	link := newPath(t)
	must(t, os.Link(path, link))
	for file, says := range map[string]string{
		write(t, newPath(t), ""):                                               "not a whole backup",
		write(t, newPath(t), "Dear Robin"):                                     "not a whole backup",
		write(t, newPath(t), good[:len(good)-1]):                               "not a whole backup",
		write(t, newPath(t), good[:len(good)-4096]):                            "not a whole backup",
		write(t, newPath(t), good[:8192]+strings.Repeat("?", len(good)-8192)):  "not a whole backup",
		changed(good, "DROP TABLE moves"):                                      "not a whole backup",
		changed("", "CREATE TABLE recipes (name TEXT)"):                        "belongs to another program",
		changed(good, "UPDATE goose_db_version SET version_id = version_id+1"): "upgrade Hushword",

		path: "the database itself", link: "the database itself", crash(t, path): "not whole without its log",
		t.TempDir(): "not a file", newPath(t): "cannot read the backup",
	} {
		_, err := Restore(t.Context(), path, file)
		refused(t, err, says)
		refused(t, err, file)
	}
	folderHolds(t, filepath.Dir(path), "hushword.db", "hushword.db-lock", "hushword.db-shm", "hushword.db-wal")
	if read(t, path)+read(t, path+"-wal") != before {
		t.Error("the database has changed")
	}
}

func TestRestoreRefusesWhileAServerRunsEvenIfItsFileIsGone(t *testing.T) {
	path, backup := backedUp(t)
	s, err := OpenAlone(t.Context(), path, Backups{})
	must(t, err)
	defer func() { _ = s.Close() }()
	_, err = Restore(t.Context(), path, backup)
	refused(t, err, "stop it, and then restore")
	must(t, os.Remove(path))
	_, err = Restore(t.Context(), path, backup)
	refused(t, err, "stop it, and then restore")
}

func TestAnInterruptedRestoreLosesNothingAndCanBeRunAgain(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for step, interrupt := range map[string]func(path, backup string){
		"by a signal": func(path, backup string) {
			_, err := Restore(cancelled, path, backup)
			refused(t, err, "interrupted")
		},
		"while copying": func(path, backup string) { write(t, path+"-restoring", read(t, backup)[:5000]) },
		"after keeping": func(path, _ string) {
			_, err := keepAside(path)
			must(t, err)
		},
		"before the log is removed": func(path, backup string) {
			must(t, os.Rename(write(t, path+"-restoring", read(t, backup)), path))
		},
	} {
		path, backup := backedUp(t)
		interrupt(path, backup)
		if step == "before the log is removed" {
			_, err := Open(t.Context(), path)
			refused(t, err, "move the log away")
		} else if !holds(t, crash(t, path), "NEW") {
			t.Errorf("%s: the old database is not whole", step)
		}
		_, err := Restore(t.Context(), path, backup)
		must(t, err)
		if !holds(t, path, "OLD") || holds(t, path, "NEW") || exists(path+"-restoring") {
			t.Errorf("%s: a second restore did not finish the job", step)
		}
	}
}
