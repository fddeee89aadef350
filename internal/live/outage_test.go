//go:build unix

package live_test

import (
	"context"
	"log/slog"
	"os"
	"testing"
	"testing/synctest"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/live"
	"hushword/internal/room"
)

// runFor runs the rooms as a server does, while the bubble's clock moves on. Between two calls they are as in a paused process.
func (p *party) runFor(d time.Duration) {
	ctx, cancel := context.WithTimeout(p.Context(), d)
	defer cancel()
	p.Rooms.Run(ctx)
}

func TestAnOutageLongerThanTheTimerCostsNoTurn(t *testing.T) {
	const timer, length = 30, 32 * time.Second
	for name, c := range map[string]struct {
		outage   func(p *party, path string)
		guessing bool
	}{
		"no outage": {func(p *party, _ string) { p.runFor(length) }, false},
		"a pause":   {func(*party, string) { time.Sleep(length) }, true},
		"failing writes": {func(p *party, path string) {
			hushtest.Must(p, os.Rename(path, path+".moved"))
			p.runFor(length)
			hushtest.Must(p, os.Rename(path+".moved", path))
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				store, path := hushtest.Database(t)
				v := hushtest.NewVenue(t, store, 1)
				config := v.Config
				config.Now, config.Log = time.Now, slog.New(slog.DiscardHandler)
				v.Rooms = live.New(config)

				p := gather(t, v, secretcodes.Game, "Wren", "Robin")
				p.do("Wren", room.SetOptions{Writing: new(timer), Answering: new(timer)})
				p.do("Wren", room.Start{})
				p.play("Wren", secretcodes.GiveClue{Word: "hint", Number: 1})
				p.runFor(time.Second)
				c.outage(p, path)
				p.runFor(2 * time.Second)
				hushtest.Equal(t, "still guessing", p.sees("Robin").Status.Phase == secretcodes.PhaseGuess, c.guessing)
				if c.guessing {
					p.play("Robin", secretcodes.Guess{Card: 0})
				}
			})
		})
	}
}
