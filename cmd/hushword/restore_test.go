//go:build linux

package main

import (
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"hushword/handlers/hushtest"
)

func TestABackupThatTheServerMadeByItselfIsRestored(t *testing.T) {
	s := start(t)
	party := s.game("secret-codes")
	party.Steps(3)
	before := screens(party)
	s.stop()
	s.resume()
	s.logs("made a backup")
	party.Steps(2)
	backups, err := filepath.Glob(s.db + "-backups/*")
	must(t, err)
	hushtest.Equal(t, "backups", len(backups), 1)

	hushword(t, "restore", "--db", s.db, backups[0]).refuses("another Hushword is serving", "stop it")
	s.kill()
	contains(t, hushword(t, "restore", "--db", s.db, backups[0]).succeeds().out.String(), s.db+"-replaced-")
	s.resume()
	if !slices.Equal(screens(party), before) {
		t.Error("the game is not as it was at the backup")
	}
	party.Finish()
}

func TestBackupAndRestoreSayWhatTheyDid(t *testing.T) {
	db := write(t, newDB(t), read(t, "../../db/testdata/format-5.db"))
	backup := hushword(t, "backup", "--db", db, db+".copy").succeeds()
	contains(t, backup.log.String(), "Backed up "+db+" to "+db+".copy")
	hushtest.Equal(t, "the backup's output", backup.out.String(), "")
	contains(t, hushword(t, "restore", "--db", db+".typo", db+".copy").succeeds().out.String(), "There was no database at that path")
}

func TestAnUpgradeStopsIfItsBackupCannotBeMade(t *testing.T) {
	old := read(t, "../../db/testdata/format-5.db")
	db := write(t, newDB(t), old)
	write(t, db+"-backups", "")
	hushword(t, "--addr", "127.0.0.1:0", "--db", db).refuses("not upgraded without a backup", db+"-backups", "--backup-days 0")
	hushtest.Equal(t, "the database is as it was", read(t, db) == old, true)
	hushword(t, "--addr", "127.0.0.1:0", "--db", db, "--backup-days", "0").address()
}

func TestWhatRootRestoresBelongsToTheService(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("needs root")
	}
	const service = 65534
	db := newDB(t)
	must(t, os.Chown(filepath.Dir(db), service, service))
	must(t, os.Chmod(filepath.Dir(filepath.Dir(db)), 0o755))
	for range 2 { // first with no database, and then over one
		hushword(t, "restore", "--db", db, filepath.Join(workingDir(t), "../../db/testdata/format-5.db")).succeeds()
		cmd := command(t, "--addr", "127.0.0.1:0", "--db", db)
		cmd.Dir, cmd.SysProcAttr = "/", &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: service, Gid: service}}
		p := launch(t, cmd)
		p.address()
		p.stop()
	}
}

func workingDir(t *testing.T) string {
	dir, err := os.Getwd()
	must(t, err)
	return dir
}
