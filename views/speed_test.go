//go:build unix

package views_test

import (
	"bytes"
	"syscall"
	"testing"

	"hushword/handlers/hushtest"
	"hushword/views"
)

// BenchmarkMove reports the observing and rendering that one move costs, for all the phones in its room.
// Several rooms take turns, each at another point of its game, as on a busy server.
func BenchmarkMove(b *testing.B) {
	for _, table := range []struct {
		name, game     string
		players, rooms int
	}{{"secret-codes", "secret-codes", 2, 24}, {"decrypt", "decrypt", 4, 8}, {"decrypt-12", "decrypt", 12, 6}, {"rival-agents-40", "rival-agents", 40, 3}} {
		b.Run(table.name, func(b *testing.B) {
			all, site := hushtest.NewViews(b, hushtest.Games...), hushtest.Start(b)
			games, screens := make([]recording, table.rooms), make([][]views.Screen, table.rooms)
			for i := range games {
				games[i], screens[i] = recordGame(b, all, site, table.game, table.players), make([]views.Screen, table.players)
			}
			site.Stop()
			var out bytes.Buffer
			b.ReportAllocs()
			before := cpuNanoseconds(b)
			for move := 0; b.Loop(); move++ {
				room := move % table.rooms
				states := games[room].states[1:]
				state := states[(move/table.rooms+room*len(states)/table.rooms)%len(states)]
				for phone := range table.players {
					out.Reset()
					hushtest.Must(b, games[room].look(state, phone).Update(&out, &screens[room][phone]))
				}
			}
			b.ReportMetric(float64(cpuNanoseconds(b)-before)/float64(b.N), "cpu-ns/op")
		})
	}
}

// cpuNanoseconds includes the garbage collector's work, and leaves out what other programs take.
func cpuNanoseconds(b *testing.B) int64 {
	var used syscall.Rusage
	hushtest.Must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return used.Utime.Nano() + used.Stime.Nano()
}
