package live_test

import (
	"testing"
	"time"

	"hushword/handlers/hushtest"
	"hushword/internal/game"
	"hushword/internal/game/gametest"
	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/internal/room/access"
)

// party is a room whose players are known by name. The first is its host.
type party struct {
	*testing.T
	*hushtest.Venue
	code  string
	names []string
}

func open(t *testing.T) *hushtest.Venue {
	store, _ := hushtest.Database(t)
	return hushtest.NewVenue(t, store, 1)
}

func stats(t *testing.T, v *hushtest.Venue) live.Stats {
	t.Helper()
	stats, err := v.Stats(t.Context())
	hushtest.Must(t, err)
	return stats
}

func gather(t *testing.T, v *hushtest.Venue, g *game.Game, names ...string) *party {
	t.Helper()
	code, err := v.Create(access.NewCaller(names[0]), room.Create{Name: names[0], Game: g.ID, List: "en"}, "")
	hushtest.Must(t, err)
	p := &party{t, v, code, names}
	for _, name := range names[1:] {
		p.do(name, room.Join{Name: name})
	}
	return p
}

func (p *party) room() *live.Room {
	p.Helper()
	r, err := p.Get(p.code)
	hushtest.Must(p, err)
	return r
}

func (p *party) sees(name string) *room.Observation {
	return p.room().State().Observe(access.NewCaller(name))
}

func (p *party) try(name string, command room.Command) error {
	return p.room().Do(room.Request{Caller: access.NewCaller(name), Match: p.sees(name).Match, Command: command})
}

func (p *party) do(name string, command room.Command) {
	p.Helper()
	if err := p.try(name, command); err != nil {
		p.Fatalf("%s, %T%+[2]v: %v", name, command, err)
	}
}

// play makes a move for the step that the player is first offered.
func (p *party) play(name string, move game.Move) {
	p.Helper()
	p.do(name, room.Play{Step: gametest.Offers(p.sees(name).Played)[0].Step, Move: move})
}

// wait lets time pass with everyone's page open.
func (p *party) wait(d time.Duration) {
	p.Time = p.Time.Add(d)
	for _, name := range p.names {
		p.room().Touch(access.NewCaller(name))
	}
	p.Tick()
}
