package live_test

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game/secretcodes"
)

const (
	day  = 24 * time.Hour
	week = 7 * day
	year = 365 * day
)

// host runs a server now and then. It has had one evening, in one room.
type host struct {
	*party
	log bytes.Buffer
}

func newHost(t *testing.T) *host {

	h := &host{party: gather(t, open(t), secretcodes.Game, "Wren")}
	h.Venue.Log = slog.New(slog.NewTextHandler(&h.log, nil))
	h.run(0, 3)
	return h
}

// run starts the server after a break, or with its clock changed, and keeps it up for some hours.
func (h *host) run(after time.Duration, hours int) {
	h.Restart(after)
	h.SweepByTrustedDate(h.Context())
	for range hours {
		h.Advance(time.Hour)
		h.SweepByTrustedDate(h.Context())
	}
}

func (h *host) stores(when string, rooms int64) {
	h.Helper()
	hushtest.Equal(h.T, "rooms "+when, stats(h.T, h.Venue).Stored, rooms)
}

func TestAServerThatRunsOnlyOnGameNightsDeletesExpiredRooms(t *testing.T) {
	for hours, nights := range map[int]int{3: 5, 0: 8} {
		h := newHost(t)
		for range nights {
			h.run(week+time.Hour, hours)
		}
		h.stores("in the end", 0)
		hushtest.Equal(t, "the deletion is logged", strings.Contains(h.log.String(), `"deleted expired rooms" rooms=1`), true)
	}
}

func TestAServerThatAlwaysRunsDeletesWithoutDelayAndKeepsFewDates(t *testing.T) {
	h := newHost(t)
	h.run(0, 7*24-3)
	h.stores("on the last day", 1)
	h.run(0, 2)
	h.stores("two hours later", 0)
	sweeps, err := h.Store.Read.ListSweeps(t.Context())
	hushtest.Must(t, err)
	hushtest.Equal(t, "dates kept", len(sweeps), 25)
	hushtest.Equal(t, "warnings", strings.Count(h.log.String(), "WARN"), 0)
}

func TestAWrongDateDeletesNothing(t *testing.T) {
	for name, mishap := range map[string]func(*host){
		"for two long evenings, in which most rooms are new": func(h *host) {
			h.run(year, 8)
			for _, name := range []string{"Robin", "Jay", "Lark"} {
				gather(h.T, h.Venue, secretcodes.Game, name)
			}
			h.run(day, 8)
		},
		"through a hundred restarts": func(h *host) {
			h.run(year, 0)
			for range 100 {
				h.run(40*time.Second, 0)
			}
		},
		"again and again, put right in between": func(h *host) {
			for range 6 {
				h.run(year, 8)
				h.run(-year, 1)
			}
			h.run(year, 8)
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			mishap(h)
			hushtest.Equal(t, "a warning", strings.Contains(h.log.String(), "check this machine's date"), true)
			h.run(-year, 1)
			h.room()
		})
	}
}

func TestAWrongDateThatStaysIsBelievedAfterADay(t *testing.T) {
	h := newHost(t)
	h.run(year, 23)
	h.stores("after 23 hours", 1)
	hushtest.Equal(t, "warnings", strings.Count(h.log.String(), "WARN"), 1)
	h.run(0, 1)
	h.stores("after a day", 0)
}
