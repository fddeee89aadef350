//go:build linux

package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
)

var (
	buildDir  string
	buildOnce = sync.OnceValues(func() (string, error) { return build(context.Background(), buildDir) })
)

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == floorMode {
		main()
		return
	}
	dir, err := os.MkdirTemp("", "loadtest")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	buildDir = dir
	m.Run()
}

// serverBinary returns the one build that these tests share.
func serverBinary(t *testing.T) string {
	t.Helper()
	if testing.Short() {
		t.Skip("builds the server and puts it under load")
	}
	binary, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return binary
}

func TestEveryMoveIsStoredAndReachesEveryOtherPhone(t *testing.T) {
	// Sixty moves a room are more than the longest game of any kind.
	const load = "-phones=24 -rival=0.6 -rival-size=14 -room-size=6 -decrypt=0.6 -rate=240 -duration=1s -warmup=0"
	o, err := readOptions(append(strings.Fields(load), "-binary", serverBinary(t), "-dir", t.TempDir()))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range o.programs() {
		t.Run(s.name, func(t *testing.T) {
			var r result
			var rooms []*room
			err := inPlay(t.Context(), s, o, func(c *crowd) (err error) {
				r, err = measure(t.Context(), c)
				rooms = c.rooms
				return errors.Join(err, c.faults.err())
			})
			if err != nil {
				t.Fatal(err)
			}
			if want := 60 * (13 + 5 + 1 + 1); r.played() != 240 || len(r.arrivals) != want {
				t.Errorf("%d moves made %d arrivals, want 240 and %d", r.played(), len(r.arrivals), want)
			}
			posted := 0
			for _, room := range rooms {
				posted += room.played
			}
			if stored := storedMoves(t, s.db); stored != posted {
				t.Errorf("%d moves were posted and %d stored", posted, stored)
			}
			for g, kinds := range r.pushes {
				if s.isFloor() && kinds[update].total != kinds[update].count*6144 {
					t.Errorf("the floor's pushes are %+v, want 6 KB each", kinds[update])
				}
				if !s.isFloor() && (kinds[recap].count == 0 || kinds[deal].count < kinds[recap].count || kinds[update].count <= kinds[deal].count) {
					t.Errorf("%s was not played to its end: %+v", games[g].name, kinds)
				}
			}
		})
	}
}

func storedMoves(t *testing.T, path string) (n int) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	if err := db.QueryRowContext(t.Context(), `SELECT count(*) FROM moves`).Scan(&n); err != nil {
		t.Fatal(err)
	}
	return n
}

func TestScenariosReportWhatTheyDid(t *testing.T) {
	for args, want := range map[string]string{
		"steady -phones=8 -rate=20 -duration=200ms -runs=1":        "Tap to other phone, p99",
		"steady -https -phones=8 -rate=20 -duration=200ms -runs=1": "Tap to other phone, p99",
		"restart -https -phones=8":                                 "All 3 rooms played on.",
		"restart -phones=24 -decrypt=1 -room-size=12":              "All 2 rooms played on.",
	} {
		var out strings.Builder
		err := run(t.Context(), append(strings.Fields(args), "-warmup=0", "-binary", serverBinary(t), "-dir", t.TempDir()), &out)
		if err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%s: %v, want %q in\n%s", args, err, want, &out)
		}
	}
}

func TestServersTakeTurns(t *testing.T) {
	var out strings.Builder
	args := strings.Fields("-phones=2 -rate=20 -duration=100ms -warmup=0 -runs=2")
	if err := run(t.Context(), append(args, "-binary", serverBinary(t), "-dir", t.TempDir()), &out); err != nil {
		t.Fatal(err)
	}
	order := strings.Join(regexp.MustCompile(`Run \d, \w+`).FindAllString(out.String(), -1), "; ")
	if order != "Run 1, Hushword; Run 1, Floor; Run 2, Floor; Run 2, Hushword" {
		t.Errorf("the order was %s", order)
	}
}

func TestTheReportHasTheMediansOfHushwordAndTheFloor(t *testing.T) {
	// Each run is one move, which took as many milliseconds of CPU as to arrive.
	runs := func(milliseconds ...time.Duration) (all []result) {
		for _, n := range milliseconds {
			took := []time.Duration{n * time.Millisecond}
			all = append(all, result{tally: &tally{arrivals: took, lags: took}, cpu: took[0], phones: 1})
		}
		return all
	}
	var out strings.Builder
	err := report(&out, map[string][]result{hushwordName: runs(90, 6, 5), floorName: runs(1, 3)})
	const want = "Hushword Floor CPU per move, ms 6.000 2.000 Tap to other phone, p50, ms 6.00 2.00"
	if got := strings.Join(strings.Fields(out.String()), " "); err != nil || !strings.HasPrefix(got, want) || strings.Contains(got, "NaN") {
		t.Errorf("%v, want %q in\n%s", err, want, &out)
	}
}

func TestSomeoneGoingAwayIsNotTheArrivalOfAMove(t *testing.T) {
	const state = `<div id="state" data-phase="guess" data-tokens="8" data-found="%d"></div>`
	partner, heard := new(phone), new(tally)
	r := &room{crowd: new(crowd), phones: []*phone{partner}, tally: heard, due: time.Now(), arrived: make(chan struct{}, 1)}
	partner.read(fmt.Appendf(nil, state, 3))
	r.await(true)
	r.receive(partner, fmt.Appendf(nil, state+`<li id="who-p1" class="chip away"></li>`, 3), r.due.Add(time.Second))
	r.receive(partner, []byte("event: ping\ndata: 1\n\n"), r.due.Add(2*time.Second))
	r.receive(partner, fmt.Appendf(nil, state, 4), r.due.Add(3*time.Second))
	if len(heard.arrivals) != 1 || heard.arrivals[0] != 3*time.Second {
		t.Errorf("arrivals are %v, want only the one after 3s", heard.arrivals)
	}
}

func TestTheFloorIsAsDurableAsTheServer(t *testing.T) {
	source, err := os.ReadFile("../../db/open.go")
	if err != nil {
		t.Fatal(err)
	}
	for option := range strings.SplitSeq(floorOptions, "&") {
		if !strings.Contains(string(source), option) {
			t.Errorf("the floor has %s and the server does not", option)
		}
	}
}

func TestPercentilesGoByNearestRank(t *testing.T) {
	var times []time.Duration
	for i := 200; i > 0; i-- {
		times = append(times, time.Duration(i)*time.Millisecond)
	}
	for p, want := range map[float64]float64{50: 100, 99: 198, 100: 200} {
		if got := percentile(times, p); got != want {
			t.Errorf("p%g is %g, want %g", p, got, want)
		}
	}
}

func TestImpossibleLoadsAreRefused(t *testing.T) {
	for _, args := range []string{"-phones=1", "-phones=-8", "-room-size=3", "-room-size=13", "-decrypt=2", "-rival=2", "-rival-size=41", "-rate=0", "-duration=0", "-runs=0", "-rate=5 restart"} {
		if _, err := readOptions(strings.Fields(args)); err == nil {
			t.Errorf("%s was accepted", args)
		}
	}
}
