package live_test

import (
	"bytes"
	"log/slog"
	"net/netip"
	"strings"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game/gametest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/internal/words/importer"
)

var greedy, modest = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")

func TestAFullDatabaseRefusesRoomsAndListsFirstAndMovesNever(t *testing.T) {
	v := open(t)
	playing, waiting := gather(t, v, secretcodes.Game, "Wren", "Robin"), gather(t, v, secretcodes.Game, "Jay", "Lark")
	playing.do("Wren", room.Start{})
	size, err := v.Store.Size(t.Context())
	hushtest.Must(t, err)
	var log bytes.Buffer
	v.Log, v.MaxBytes = slog.New(slog.NewTextHandler(&log, nil)), size
	v.Inspect(t.Context())
	v.Inspect(t.Context())
	hushtest.Equal(t, "warnings", strings.Count(log.String(), "--max-db-mb"), 1)

	_, err = v.Create(access.NewCaller("Kite"), room.Create{Name: "Kite", Game: secretcodes.Game.ID, List: "en"}, "")
	hushtest.Refused(t, err, live.ErrNoSpace)
	hushtest.Refused(t, waiting.try("Jay", room.SetWords{Reading: importer.Reading{Words: gametest.Words(30)}}), live.ErrNoSpace)
	waiting.do("Jay", room.Start{})

	v.MaxBytes = size / 2
	hushtest.Refused(t, waiting.try("Jay", room.Redeal{}), live.ErrNoSpace)
	playing.play("Wren", secretcodes.GiveClue{Word: "hint0", Number: 1})
}

func TestOneAddressCannotFillMemoryWithRooms(t *testing.T) {
	v := open(t)
	var codes []string
	for range 5 {
		codes = append(codes, gather(t, v, secretcodes.Game, "Wren").code)
	}
	v.MaxLoaded, v.LoadedShare = 3, 3
	v.Restart(0)
	get := func(from netip.Addr, code string) *live.Room {
		r, err := v.GetFor(from, code)
		hushtest.Must(t, err)
		return r
	}
	oldest, woken := get(greedy, codes[0]), false
	hushtest.Must(t, oldest.Listen(&live.Listener{Wake: func() { woken = oldest.Closed() }}))
	get(greedy, codes[1])
	get(greedy, codes[2])
	_, err := v.GetFor(greedy, codes[3])
	hushtest.Refused(t, err, live.ErrTooFast)

	get(modest, codes[3])
	v.Tick()
	hushtest.Equal(t, "the oldest room's stream is told that it left memory", woken, true)
	hushtest.Equal(t, "loaded", stats(t, v).Loaded, 3)
	_, err = v.GetFor(greedy, codes[4])
	hushtest.Refused(t, err, live.ErrBusy)
	v.Advance(5 * time.Minute)
	get(greedy, codes[0])
}

func TestStrangersStreamsCrowdOutNeitherPlayersNorTheTelevision(t *testing.T) {
	r := gather(t, open(t), secretcodes.Game, "Wren").room()
	dropped := map[string]int{}
	listen := func(name string, n int, l live.Listener) {
		for range n {
			stream := l
			stream.Wake, stream.Drop = func() {}, func() { dropped[name]++ }
			hushtest.Must(t, r.Listen(&stream))
		}
	}
	listen("ours", 1, live.Listener{Address: greedy, Caller: access.NewCaller("Wren")})
	listen("ours", 1, live.Listener{Address: greedy, TV: true})
	listen("flood", 150, live.Listener{Address: greedy, TV: true})
	listen("ours", 1, live.Listener{Address: modest, TV: true})
	listen("flood", 300, live.Listener{Address: greedy, TV: true})
	listen("ours", 1, live.Listener{Address: greedy, TV: true})
	listen("flood", 20, live.Listener{Address: greedy, TV: true})
	listen("door", 300, live.Listener{Address: greedy})
	listen("ours", 1, live.Listener{Address: greedy, Caller: access.NewCaller("Wren")})
	hushtest.Equal(t, "of ours, dropped", dropped["ours"], 0)
	hushtest.Equal(t, "of the flood, kept", 470-dropped["flood"], 97)
	hushtest.Equal(t, "at the door, kept", 300-dropped["door"], 100)
}
