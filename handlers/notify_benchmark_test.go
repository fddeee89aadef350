package handlers_test

import (
	"testing"

	"hushword/handlers/hushtest"
)

// BenchmarkTickOf500WaitingGames is the worst that watching for absent players costs: every game waits for one.
func BenchmarkTickOf500WaitingGames(b *testing.B) {
	for name, options := range map[string][]hushtest.Option{"without push": nil, "with push": {hushtest.NewPushService(b).Option}} {
		b.Run(name, func(b *testing.B) {
			site := hushtest.Start(b, options...)
			for range 500 {
				site.Game(codes, 2)
			}
			site.Advance(minute)
			for b.Loop() {
				site.Rooms.Tick()
			}
		})
	}
}
