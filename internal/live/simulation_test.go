package live_test

import (
	"strings"
	"sync"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/internal/room/access"
)

const (
	gamesEach      = 10
	longestEvening = 20_000 // steps
)

// expected is what must happen at some evening, or the simulation proves less than it seems to.
var expected = append(strings.Fields(`Join Leave Remove Claim Enter Approve Deny Withdraw OfferTransfer TakeTransfer TakeOver
	HandOver Lock Pause DropAbsentees Redeal End pass unseal pencil prepare Chat note draft AddComputer StandIn think restart wake refused time-up overtime need knows-the-code
	decrypt:won decrypt:ended secret-codes:lost secret-codes:ended
	Volunteer point pass-key rival-agents:won rival-agents:ended`), access.ErrSeenOther.Reason)

// Each evening has its own seed, clock and room, so it plays the same way however
// they interleave. They run side by side so that their writes share commits.
func TestEveningsNeverStallOrLeak(t *testing.T) {
	evenings := 200
	if testing.Short() {
		evenings /= 10
	}
	store, _ := hushtest.Database(t)
	audits := make([]*audit, evenings)
	for i := range audits {
		seed := uint64(i)
		v := hushtest.NewVenue(t, store, seed)
		audits[i] = &audit{Evening: v.Evening(t, seed, v.Games[i%len(v.Games)], 0.25), counts: map[string]int{}}
		audits[i].Computers = i%100 < 4
	}
	var all sync.WaitGroup
	for seed, a := range audits {
		all.Go(func() {
			if err := a.play(); err != nil {
				t.Errorf("seed %d, step %d: %v\nafter %q", seed, len(a.Diary), err, a.Diary[max(0, len(a.Diary)-12):])
			}
		})
	}
	all.Wait()

	counts := map[string]int{}
	for _, a := range audits {
		for what, n := range a.counts {
			counts[what] += n
		}
	}
	t.Log(counts)
	for _, what := range expected {
		if counts[what] == 0 {
			t.Errorf("no evening had any %q", what)
		}
	}
}
