//go:build linux

package main

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var serverBinary string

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
	// Without a release's flags, which would compile every dependency again.
	serverBinary = filepath.Join(dir, "hushword")
	if said, err := exec.CommandContext(context.Background(), "go", "build", "-o", serverBinary, "../hushword").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, said))
	}
	m.Run()
}

func TestEveryMoveIsStoredAndReachesEveryOtherPhone(t *testing.T) {
	// Sixty moves a room are more than the longest game of either kind.
	o, err := readOptions([]string{"-phones=10", "-room-size=6", "-decrypt=0.6", "-rate=180", "-duration=1s", "-warmup=0", "-binary", serverBinary, "-dir", t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range o.subjects() {
		t.Run(s.name, func(t *testing.T) {
			r, err := measure(t.Context(), s, o)
			if err != nil || r.faults.err() != nil {
				t.Fatal(err, r.faults.err())
			}
			if want := 60 * (5 + 1 + 1); r.played() != 180 || len(r.arrivals) != want {
				t.Errorf("%d moves made %d arrivals, want 180 and %d", r.played(), len(r.arrivals), want)
			}
			posted := 0
			for _, room := range r.rooms {
				posted += room.played
			}
			if stored := storedMoves(t, s.db); stored != posted {
				t.Errorf("%d moves were posted and %d stored", posted, stored)
			}
			for g, kinds := range r.sizes.of {
				if s.floor && kinds[update].total != kinds[update].count*6144 {
					t.Errorf("the floor's pushes are %+v, want 6 KB each", kinds[update])
				}
				if !s.floor && (kinds[recap].count == 0 || kinds[deal].count < kinds[recap].count || kinds[update].count <= kinds[deal].count) {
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
		"steady -phones=8 -rate=20 -duration=500ms -warmup=0": "Tap to other phone, p99",
		"restart -phones=24 -decrypt=1 -room-size=12":         "All 2 rooms played on.",
		"startup -stored=100":                                 "\n100 stored games",
	} {
		var out strings.Builder
		err := run(t.Context(), append(strings.Fields(args), "-binary", serverBinary, "-dir", t.TempDir()), &out)
		if err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%s: %v, want %q in\n%s", args, err, want, &out)
		}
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
	for _, args := range []string{"-phones=1", "-phones=-8", "-room-size=3", "-room-size=13", "-decrypt=2", "-rate=0", "-duration=0", "-stored=0", "-rate=5 ramp"} {
		if _, err := readOptions(strings.Fields(args)); err == nil {
			t.Errorf("%s was accepted", args)
		}
	}
}
