//go:build linux

package main

import (
	"database/sql"
	"net/http"
	"net/http/httptrace"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"hushword/handlers/hushtest"
)

func (s *server) logs(text string) {
	s.t.Helper()
	s.await("logging "+text, func() bool { return strings.Contains(s.log.String(), text) })
}

// together posts or gets side by side, and returns the statuses. A request that failed has 0.
func together(n int, phone *hushtest.Phone, request func(int) *http.Request) []int {
	statuses := make([]int, n)
	var all sync.WaitGroup
	for i := range n {
		r := request(i)
		all.Go(func() {
			if answer, err := phone.Send(r); err == nil {
				statuses[i] = answer.Status
			}
		})
	}
	all.Wait()
	return statuses
}

func TestAMovedDatabaseStopsMovesAndLosesNothing(t *testing.T) {
	s := start(t)
	party := s.game("secret-codes")
	party.Steps(2)
	robin, moved := party[0], filepath.Join(t.TempDir(), "moved.db")
	takeAway := func() {
		must(t, os.Rename(s.db, moved))
		together(20, robin, func(int) *http.Request { return robin.Request(http.MethodGet, "/", nil) })
		hushtest.Equal(t, "health", robin.Get("/healthz").Status, http.StatusServiceUnavailable)
		hushtest.Answers(t, robin.Try("rename", "name", "Owl"), http.StatusServiceUnavailable, "couldn’t save that")
		s.logs("hushword.db was moved, deleted or replaced")
		if _, err := os.Stat(s.db); err == nil {
			t.Fatal("a new database was created")
		}
	}
	takeAway()
	must(t, os.Rename(moved, s.db))
	party.Steps(2)
	hushtest.Equal(t, "health", robin.Get("/healthz").Status, http.StatusOK)

	before := screens(party)
	takeAway()
	s.kill()
	s.db = moved // without its log
	s.resume()
	hushtest.Equal(t, "the game is as it was", slices.Equal(screens(party), before), true)
}

func TestADeletedDatabaseCanBeSavedAsTheManualSays(t *testing.T) {
	s := start(t)
	party := s.game("secret-codes")
	party.Steps(2)
	before := screens(party)
	must(t, os.Remove(s.db))
	s.logs("was moved, deleted or replaced")
	open, err := filepath.Glob("/proc/" + strconv.Itoa(s.Process.Pid) + "/fd/*")
	must(t, err)
	i := slices.IndexFunc(open, func(fd string) bool {
		target, _ := os.Readlink(fd)
		return target == s.db+" (deleted)"
	})
	s.db = write(t, filepath.Join(t.TempDir(), "saved.db"), read(t, open[i]))
	s.stop()
	s.resume()
	hushtest.Equal(t, "the game is as it was", slices.Equal(screens(party), before), true)
}

func TestAnotherProgramsLockIsWaitedForOnceAndDelaysNoStop(t *testing.T) {
	hushtest.Slow(t, "waits four seconds for a lock")
	t.Parallel()
	s := start(t)
	party := s.game("secret-codes")
	other, err := sql.Open("sqlite", "file:"+s.db+"?_txlock=immediate&_pragma=busy_timeout(5000)")
	must(t, err)
	defer func() { must(t, other.Close()) }()
	lock, err := other.BeginTx(t.Context(), nil)
	must(t, err)

	// One after another, these would take eighty seconds.
	robin, form, began := party[0], party[0].Form("rename"), time.Now()
	rename := func(i int) *http.Request {
		return robin.Request(http.MethodPost, form.Action, strings.NewReader(form.With("name", "Owl"+strconv.Itoa(i)).Encode()))
	}
	for _, status := range together(20, robin, rename) {
		hushtest.Equal(t, "status", status, http.StatusServiceUnavailable)
	}
	t.Log("all were answered after", time.Since(began))
	hushtest.Equal(t, "in time", time.Since(began) < 15*time.Second, true)
	s.logs("another program holds the write lock")
	must(t, lock.Rollback())
	party.Steps(1)

	lock, err = other.BeginTx(t.Context(), nil)
	must(t, err)
	defer func() { must(t, lock.Rollback()) }()
	var posts sync.WaitGroup
	defer posts.Wait()
	var arrived atomic.Int64 // The server says "100 Continue" once a handler reads the form.
	traced := httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{Got100Continue: func() { arrived.Add(1) }})
	posts.Go(func() {
		together(20, robin, func(i int) *http.Request {
			r := rename(i).WithContext(traced)
			r.Header.Set("Expect", "100-continue")
			return r
		})
	})
	s.await("the posts' arrival", func() bool { return arrived.Load() == 20 })
	began = time.Now()
	s.stop()
	t.Log("it stopped after", time.Since(began))
}

func TestClosingTheTerminalStopsItCleanly(t *testing.T) {
	s := start(t)
	s.game("secret-codes")
	must(t, s.Process.Signal(syscall.SIGHUP))
	s.succeeds()
	if _, err := os.Stat(s.db + "-wal"); err == nil {
		t.Error("the database was not closed")
	}
	contains(t, read(t, "debian/hushword.service"), "\nRestart=always\n")
}

func TestItGoesOnWhenTheLogsPipeCloses(t *testing.T) {
	reader, writer, err := os.Pipe()
	must(t, err)
	must(t, reader.Close())
	addr := freeAddress(t)
	cmd := command(t, "--addr", addr, "--log-level", "debug")
	cmd.Stdout, cmd.Stderr = writer, writer
	must(t, cmd.Start())
	must(t, writer.Close())
	robin := hushtest.NewPhone(t, "http://"+addr, "Robin")
	hushtest.Eventually(t, "an answer", func() bool {
		_, err := robin.Send(robin.Request(http.MethodGet, "/", nil))
		return err == nil
	})
	robin.Create("decrypt")
	must(t, cmd.Process.Signal(syscall.SIGTERM))
	must(t, cmd.Wait())
}

func TestIdleConnectionsOutlastCaddys(t *testing.T) {
	logger, err := (&serveCommand{LogLevel: "info"}).logger(os.Stderr)
	must(t, err)
	hushtest.Equal(t, "longer than two minutes", newServer(nil, logger).IdleTimeout > 2*time.Minute, true)
}
