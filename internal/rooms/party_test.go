package rooms_test

import (
	"net/url"
	"strconv"
	"testing"
	"time"

	"hushword/internal/game"
	"hushword/internal/game/gametest"
	"hushword/internal/rooms"
	"hushword/internal/rooms/roomtest"
)

// party is a room whose players are known by name. The first is its host.
type party struct {
	*testing.T
	*roomtest.Server
	code  string
	names []string
}

func serve(t *testing.T) *roomtest.Server {
	store, _ := roomtest.Database(t)
	return roomtest.Serve(t, store, 1, games...)
}

func gather(t *testing.T, s *roomtest.Server, g *game.Game, names ...string) *party {
	t.Helper()
	code, err := s.Create(rooms.NewCaller(names[0]), rooms.Wish{Name: names[0], Game: g.ID, List: "en"})
	roomtest.Must(t, err)
	p := &party{t, s, code, names}
	for _, name := range names[1:] {
		p.do(name, "join", "name", name)
	}
	return p
}

func (p *party) room() *rooms.Room {
	p.Helper()
	room, err := p.Get(p.code)
	roomtest.Must(p, err)
	return room
}

func (p *party) view(name string) *rooms.View {
	return p.room().View(rooms.Lens{Caller: rooms.NewCaller(name)})
}

// try posts a form as it is drawn now.
func (p *party) try(name, action string, pairs ...string) error {
	fields, v := url.Values{}, p.view(name)
	if v.Menu != nil {
		fields.Set("match", strconv.Itoa(v.Menu.Leave.Match))
	}
	for _, offer := range gametest.Offers(v.Board) {
		if offer.Action == action {
			fields.Set("step", strconv.Itoa(offer.Step))
		}
	}
	for i := 0; i < len(pairs); i += 2 {
		fields.Set(pairs[i], pairs[i+1])
	}
	return p.room().Do(rooms.NewCaller(name), action, fields)
}

func (p *party) do(name, action string, pairs ...string) {
	p.Helper()
	if err := p.try(name, action, pairs...); err != nil {
		p.Fatalf("%s %s %v: %v", name, action, pairs, err)
	}
}

// up is the first player who is expected to move.
func (p *party) up() string {
	p.Helper()
	for _, name := range p.names {
		if p.view(name).Status.Mine {
			return name
		}
	}
	p.Fatal("nobody is up")
	return ""
}

// wait lets time pass with everyone's page open.
func (p *party) wait(d time.Duration) {
	p.Time = p.Time.Add(d)
	for _, name := range p.names {
		p.room().Touch(rooms.NewCaller(name))
	}
	p.Tick()
}
