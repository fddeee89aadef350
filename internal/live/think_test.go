package live_test

import (
	"math/rand/v2"
	"net/netip"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/secretcodes"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// slowComputer plays as the real one does, and calls took at each move.
type slowComputer struct {
	game.Computer
	took func()
}

func (c slowComputer) Move(o game.Observation, brief game.Brief, rng *rand.Rand) (game.Move, int) {
	c.took()
	return c.Computer.Move(o, brief, rng)
}

func TestManySoloRoomsAtOneAddressDoNotSlowAnothersComputer(t *testing.T) {
	v, id := open(t), secretcodes.Game.ID
	var elapsed atomic.Int64
	pass := func(d time.Duration) { elapsed.Add(int64(d)) }
	v.Now = func() time.Time { return hushtest.Epoch.Add(time.Duration(elapsed.Load())) }
	v.Games = []*game.Game{v.Game(id).PlayedBy(slowComputer{v.Game(id).Computer, func() { pass(200 * time.Millisecond) }})}
	invite := func(name, from string) *live.Room {
		caller := access.NewCaller(name)
		code, err := v.Create(caller, room.Create{Name: name, Game: id, List: "en"}, "")
		hushtest.Must(t, err)
		hushtest.Must(t, v.StartAlone(caller, code, room.StartAlone{}))
		r, err := v.GetFor(netip.MustParseAddr(from), code)
		hushtest.Must(t, err)
		(&party{T: t, Venue: v, code: code}).play(name, secretcodes.Invite{})
		return r
	}
	// await runs the computers as Run does, and returns how long the rooms waited for theirs.
	await := func(rooms ...*live.Room) time.Duration {
		began := v.Now()
		for _, r := range rooms {
			for len(r.State().Thoughts()) > 0 && v.Now().Sub(began) < time.Minute {
				pass(10 * time.Millisecond)
				v.Think()
			}
		}
		return v.Now().Sub(began)
	}
	var many []*live.Room
	for i := range 40 {
		many = append(many, invite("Jay"+strconv.Itoa(i), "192.0.2.1"))
	}
	v.Think()
	pass(3 * time.Second)
	if waited := await(invite("Wren", "192.0.2.2")); waited < 2*time.Second || waited > 3500*time.Millisecond {
		t.Errorf("Wren's computer took %v, want its pause of 2.4s and a turn or two", waited)
	}
	if waited := await(many...); waited > 8*time.Second {
		t.Errorf("the other rooms waited %v more", waited)
	}
}
