package rooms

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/text"
)

const (
	maxName   = 20
	maxPeople = 100 // players and spectators
)

func readName(typed string) (string, error) {
	switch name := text.Clean(typed); {
	case name == "":
		return "", game.Reject("name", game.Say("refuse.no-name"))
	case !text.Fits(name, maxName):
		return "", game.Reject("name", game.Message{ID: "refuse.too-long", N: maxName})
	default:
		return name, nil
	}
}

func (c *change) freeName() (string, error) {
	name, err := readName(c.fields.Get("name"))
	if err != nil {
		return "", err
	}
	key := text.Key(name)
	if twin := c.find(func(p *player) bool { return p != c.me && text.Key(p.name) == key }); twin != nil {
		return "", game.Reject("name", game.Message{ID: "refuse.name-taken", Name: twin.name})
	}
	return name, nil
}

func (c *change) join() error {
	switch {
	case c.me != nil:
		return nil // A repeat, or someone coming back by way of the home page.
	case c.Locked:
		return game.Refuse(game.Forbidden, "door.locked")
	case len(c.seats(anyone)) >= maxPeople:
		return game.Refuse(game.Forbidden, "door.crowded")
	}
	name, err := c.freeName()
	if err != nil {
		return err
	}
	c.Arrivals++
	p := player{seat: seatOf(c.Arrivals), joined: c.Arrivals, session: c.caller.session, name: name}
	if c.running() {
		p.unasked = c.fields.Get("new") == ""
	} else {
		p.side = c.freeSide()
	}
	c.players = append(c.players, p)
	if c.Host == "" {
		c.Host = p.seat
	}
	c.arrive(p.seat)
	return nil
}

func (c *change) sayNew() error {
	c.me.unasked = false
	return nil
}

func (c *change) rename() (err error) {
	c.me.name, err = c.freeName()
	return err
}

func (c *change) chosenPlayer() (*player, error) {
	p := c.bySeat(game.Seat(c.fields.Get("player")))
	if p == nil {
		return nil, game.Reject("player", game.Say("refuse.no-player"))
	}
	return p, nil
}

func (c *change) leave() error { return c.depart(c.me, "notice.left") }

func (c *change) remove() error {
	p, err := c.chosenPlayer()
	if err != nil {
		return err
	}
	return c.depart(p, "notice.removed")
}

// depart takes a player out of the room, and out of the game if one is running.
func (c *change) depart(p *player, notice string) error {
	seat, named := p.seat, !c.inLobby() && c.sideOf(p) != 0
	c.release(p, notice)
	if c.playing(seat) != 0 {
		if err := c.record(c.match.Leave(seat, c.room.rooms.rng)); err != nil {
			return err
		}
	}
	if p.session, p.side = "", 0; !named {
		c.players = slices.DeleteFunc(c.players, func(p player) bool { return p.seat == seat })
	}
	if c.Host == seat {
		c.Host = c.heir()
	}
	c.Locked = c.Locked && c.Host != "" // Nobody could ever unlock an empty room.
	return nil
}

// heir is the next host: preferably here, preferably playing, then the earliest to arrive.
func (s *state) heir() game.Seat {
	for _, fit := range []func(*player) bool{
		func(p *player) bool { return !s.isAway(p.seat) && s.sideOf(p) != 0 },
		func(p *player) bool { return s.playing(p.seat) != 0 },
		func(p *player) bool { return !s.isAway(p.seat) },
		anyone,
	} {
		if p := s.find(fit); p != nil {
			return p.seat
		}
	}
	return ""
}

func (c *change) handOver() error {
	p, err := c.chosenPlayer()
	if err == nil {
		c.Host = p.seat
	}
	return err
}

// mayTakeOver keeps a running game out of its spectators' hands: a host approves claims.
func (s *state) mayTakeOver(p *player) bool {
	return p.seat != s.Host && s.isAway(s.Host) && (!s.running() || s.playing(p.seat) != 0 || len(s.match.Members()) == 0)
}

func (c *change) takeOver() error {
	c.Host = c.me.seat
	return nil
}

func (c *change) toggleLock() error {
	c.Locked = !c.Locked
	return nil
}
