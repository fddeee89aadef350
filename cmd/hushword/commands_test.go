//go:build unix

package main

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestVersion(t *testing.T) {
	if got := hushword(t, "version").succeeds().out.String(); got != "hushword "+testVersion+"\n" {
		t.Errorf("the version is %q", got)
	}
}

func TestHealthcheck(t *testing.T) {
	s := start(t)
	hushword(t, "healthcheck", "--addr", s.address()).succeeds()
	hushword(t, "healthcheck", "--addr", s.url+"/").succeeds()
	byVariable := command(t, "healthcheck")
	byVariable.Env = []string{"HUSHWORD_ADDR=" + s.address()}
	launch(t, byVariable).succeeds()

	ill := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) }))
	defer ill.Close()
	hushword(t, "healthcheck", "--addr", ill.Listener.Addr().String()).refuses("is not healthy", "503")
	mute := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	defer mute.Close()
	hushword(t, "healthcheck", "--addr", mute.Listener.Addr().String()).refuses("no answer")
	hushword(t, "healthcheck", "--addr", "8080").refuses("not an address")
}

func TestWordsCheck(t *testing.T) {
	dir, list := t.TempDir(), wordList("fern", 30)
	untidy := write(t, filepath.Join(dir, "untidy.txt"), "\n\n"+list+"  fernaaa \r\n")
	p := hushword(t, "words", "check", untidy).succeeds()
	if got := p.out.String(); !strings.EqualFold(got, list) {
		t.Errorf("it would play\n%s", got)
	}
	contains(t, strings.ToLower(p.log.String()), "fernaaa")

	// Enough for one game is playable, with a remark about the other.
	p = hushword(t, "words", "check", write(t, filepath.Join(dir, "ten.txt"), wordList("fern", 10))).succeeds()
	contains(t, p.log.String(), "Secret Codes")

	p = hushword(t, "words", "check", write(t, filepath.Join(dir, "three.txt"), wordList("fern", 3)))
	if p.exitCode() == 0 {
		t.Error("three words passed")
	}
	contains(t, p.log.String(), "too few words for any game")
	hushword(t, "words", "check", "missing.txt").refuses("missing.txt", "no such file")
	hushword(t, "words", "check", write(t, filepath.Join(dir, "huge.txt"), strings.Repeat("fern\n", 300_000))).refuses("huge.txt", "1 MB")
}

func TestABackupTakenDuringPlayIsRestoredAndPlayedOn(t *testing.T) {
	s := start(t, "--rate-limits", "off")
	paused, busy := s.game("decrypt"), &table{Party: s.game("secret-codes")}
	paused.Steps(7)
	before, copied := screens(paused), filepath.Join(t.TempDir(), "friday.db")
	must(t, busy.play(nil))
	acknowledged := busy.acknowledged

	backup := hushword(t, "backup", "--db", s.db, copied)
	for running := true; running; {
		must(t, busy.play(nil))
		select {
		case <-backup.ended:
			running = false
		default:
		}
	}
	backup.succeeds()
	hushword(t, "backup", "--db", s.db, copied).refuses("already exists")
	paused.Steps(2)
	s.kill()

	hushword(t, "restore", "--db", s.db, copied).succeeds()
	s.resume()
	if !slices.Equal(screens(paused), before) {
		t.Error("the restored game is not as it was at the backup")
	}
	busy.acknowledged = acknowledged
	must(t, busy.play(nil))
	paused.Finish()
	if phase := paused[0].View().State("phase"); phase != "over" {
		t.Errorf("the restored game stopped in %q", phase)
	}
}
