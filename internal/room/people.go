package room

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/text"
)

const (
	maxName = 20
	// MaxPeople counts players and spectators.
	MaxPeople = 100
)

func cleanName(typed string) (string, error) {
	switch name := text.Clean(typed); {
	case name == "":
		return "", ErrNoName
	case !text.Fits(name, maxName):
		return "", ErrNameTooLong.With(game.Details{N: maxName})
	default:
		return name, nil
	}
}

func (c *change) freeName(typed string) (string, error) {
	name, err := cleanName(typed)
	if err != nil {
		return "", err
	}
	key := text.Key(name)
	if twin := c.player(func(p *Player) bool { return p != c.me && text.Key(p.Name) == key }); twin != nil {
		return "", ErrNameTaken.With(game.Details{Name: twin.Name})
	}
	return name, nil
}

// shut says why nobody can join, if nobody can.
func (s *State) shut() *game.Refusal {
	switch {
	case s.settings.Locked:
		return ErrLocked
	case len(s.seats(anyone)) >= MaxPeople:
		return ErrCrowded
	}
	return nil
}

// Join lets a stranger in.
type Join struct {
	Name string
	New  bool // they have said that they were not playing in the running game
}

func (Join) rule() rule { return rule{who: forAnyone, when: always} }

func (cmd Join) apply(c *change) error {
	if c.me != nil {
		return nil // A repeat, or someone coming back by way of the home page.
	}
	if refusal := c.shut(); refusal != nil {
		return refusal
	}
	name, err := c.freeName(cmd.Name)
	if err != nil {
		return err
	}
	c.settings.Arrivals++
	p := Player{Seat: SeatOf(c.settings.Arrivals), Joined: c.settings.Arrivals, Session: c.caller.session, Name: name}
	if c.running() {
		p.Unasked = !cmd.New
	} else {
		p.Side = c.freeSide()
	}
	c.players = append(c.players, p)
	if c.settings.Host == "" {
		c.settings.Host = p.Seat
	}
	c.arrive(p.Seat)
	return nil
}

// SayNew says that a latecomer was not playing in the running game.
type SayNew struct{}

func (SayNew) rule() rule {
	return rule{who: forPlayers, when: func(s *State, p *Player) bool { return p.Unasked && s.running() }}
}

func (SayNew) apply(c *change) error {
	c.me.Unasked = false
	return nil
}

// Rename changes the caller's name.
type Rename struct{ Name string }

func (Rename) rule() rule { return rule{who: forPlayers, when: always} }

func (cmd Rename) apply(c *change) (err error) {
	c.me.Name, err = c.freeName(cmd.Name)
	return err
}

func (c *change) chosen(seat game.Seat) (*Player, error) {
	p := c.bySeat(seat)
	if p == nil {
		return nil, ErrNoPlayer
	}
	return p, nil
}

// Leave takes the caller out of the room.
type Leave struct{}

func (Leave) rule() rule { return rule{who: forPlayers, when: always} }

func (Leave) apply(c *change) error { return c.depart(c.me, Left) }

// depart takes a player out of the room, and out of the game if one is running.
func (c *change) depart(p *Player, notice Notice) error {
	seat, named := p.Seat, !c.inLobby() && c.sideOf(p) != 0
	c.release(p, notice)
	if c.playing(seat) != 0 {
		if err := c.record(c.match.Leave(seat, c.Rand)); err != nil {
			return err
		}
	}
	p.Session, p.Side = "", 0
	if !named {
		c.players = slices.DeleteFunc(c.players, func(p Player) bool { return p.Seat == seat })
	}
	if c.settings.Host == seat {
		c.settings.Host = c.heir()
	}
	c.settings.Locked = c.settings.Locked && c.settings.Host != "" // Nobody could ever unlock an empty room.
	return nil
}
