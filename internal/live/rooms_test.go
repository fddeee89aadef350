package live_test

import (
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game/secretcodes"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

func TestAMistypedCodeFindsNoRoomAndLoadsNothing(t *testing.T) {
	v := open(t)
	for _, code := range []string{"BCDF", "BCDFGHJK", "", "BCD", "BCDFGHJKM", "BADF", "BC1F", "bcdf", "BCДF"} {
		_, err := v.Get(code)
		hushtest.Refused(t, err, live.ErrNoRoom)
	}
	hushtest.Equal(t, "rooms", stats(t, v), live.Stats{})
}

func TestACodeInUseIsNotGivenAgain(t *testing.T) {
	store, _ := hushtest.Database(t)
	// With the same seed, the second venue's first draw is the first one's code.
	first := gather(t, hushtest.NewVenue(t, store, 1), secretcodes.Game, "Wren")
	second := gather(t, hushtest.NewVenue(t, store, 1), secretcodes.Game, "Robin")
	if first.code == second.code {
		t.Fatalf("both rooms are %s", first.code)
	}
	first.Restart(0)
	hushtest.Equal(t, "the first host", first.sees("Wren").You.Name, "Wren")
}

func TestAnIdleRoomLeavesMemoryAndComesBackTheSame(t *testing.T) {
	v := open(t)
	p := gather(t, v, secretcodes.Game, "Wren", "Robin")
	p.do("Wren", room.Start{})
	p.play("Wren", secretcodes.GiveClue{Word: "hint0", Number: 1})
	old := p.room()
	v.Advance(4*time.Minute - time.Second)
	hushtest.Equal(t, "loaded", stats(t, v).Loaded, 1)
	v.Advance(time.Second)
	hushtest.Equal(t, "loaded", stats(t, v).Loaded, 0)

	// Two copies of one room must never both take moves.
	hushtest.Refused(t, old.Do(room.Request{Caller: access.NewCaller("Wren"), Command: room.Leave{}}), live.ErrNoRoom)
	hushtest.Equal(t, "the same state", hushtest.SameRoom(p.room().State(), old.State()), true)
	hushtest.Equal(t, "Robin is still away", p.sees("Wren").People[1].Away, true)
	p.play("Robin", secretcodes.Guess{Card: 0})
}

func TestAnOpenStreamKeepsARoomInMemory(t *testing.T) {
	v := open(t)
	r := gather(t, v, secretcodes.Game, "Wren").room()
	television := &live.Listener{Wake: func() {}}
	hushtest.Must(t, r.Listen(television))
	v.Advance(time.Hour)
	hushtest.Equal(t, "closed", r.Closed(), false)
	r.Unlisten(television)
	v.Advance(time.Second)
	hushtest.Equal(t, "closed", r.Closed(), true)
}
