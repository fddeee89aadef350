// Package gametest owns the properties that every game must hold, and the
// random players that test them.
package gametest

import (
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"

	"hushword/internal/game"
)

// Subject is a game, and what Check must know of it beyond game.Match.
type Subject struct {
	Game    *game.Game
	Options []game.Options // to deal with; with none, the game's defaults

	// Offers lists the moves that an observation leaves open, and Move makes a legal one.
	Offers func(game.Observation) []Offer
	Move   func(p Player, name string, own game.Observation, table []game.Observation) game.Move
	// Blunder returns any move, mostly with bad contents, and its name.
	Blunder func(*rand.Rand) (string, game.Move)
	// Lacks reports whether an observation says that play needs somebody who is not there.
	Lacks func(game.Observation) bool
}

// Check plays seeded random games, with legal and illegal moves, clocks that run
// out and players who come and go. It returns how many ended in each way.
func Check(t *testing.T, subject Subject) map[game.Outcome]int {
	t.Helper()
	games := 2000
	if testing.Short() {
		games /= 10
	}
	outcomes, kinds := map[game.Outcome]int{}, map[string]bool{}
	for seed, r := range playAll(subject, games) {
		if r.err != nil {
			t.Fatalf("seed %d, after %d moves: %v", seed, r.moves, r.err)
		}
		outcomes[r.outcome]++
		for kind := range r.kinds {
			kinds[kind] = true
		}
	}
	for _, e := range subject.Game.Events {
		if !kinds[e.Kind()] {
			t.Errorf("no game had a %q event", e.Kind())
		}
	}
	t.Logf("%d games: %v", games, outcomes)
	return outcomes
}

// result is what is kept of one game.
type result struct {
	outcome game.Outcome
	moves   int
	kinds   map[string]bool
	err     error
}

// playAll plays the games side by side, and returns them in the order of their seeds.
func playAll(subject Subject, games int) []result {
	results, workers := make([]result, games), runtime.GOMAXPROCS(0)
	var wg sync.WaitGroup
	for first := range workers {
		wg.Go(func() {
			for seed := first; seed < games; seed += workers {
				r := newRun(subject, uint64(seed))
				err := r.play()
				results[seed] = result{r.match.Status().Outcome, len(r.stored), r.kinds, err}
			}
		})
	}
	wg.Wait()
	return results
}
