package room

import (
	"cmp"
	"slices"
	"strconv"

	"hushword/internal/game"
	"hushword/internal/text"
)

// A computer is either a player of its own, with no browser, or stands in for a person, whose seat it stays.

var computerNames = [...]string{"Pixel", "Gizmo", "Nano", "Turbo", "Robo", "Volt", "Zeta", "Byte", "Sonar", "Delta", "Micro"}

// isPerson is false only for a computer with a seat of its own.
func isPerson(p *Player) bool { return p.Session != "" }

// computer returns what plays the room's game in its language, or nil.
func (s *State) computer() game.Computer {
	if computer := s.shelf.Computers[s.game.ID]; computer != nil && computer.Speaks(s.language()) {
		return computer
	}
	return nil
}

// seatedComputer is computer, but nil unless one plays a seat.
func (s *State) seatedComputer() game.Computer {
	if !s.HasComputers() {
		return nil
	}
	return s.computer()
}

func (s *State) computerSeats() []game.Seat {
	return s.seats(func(p *Player) bool { return p.Computer })
}

// HasComputers reports whether a computer plays any seat.
func (s *State) HasComputers() bool {
	return s.player(func(p *Player) bool { return p.Computer }) != nil
}

func (s *State) strength() game.Strength { return cmp.Or(s.settings.Strength, game.Steady) }

// AddComputer seats a computer: in the lobby wherever there is room, and in a running game on a side that is short of players.
type AddComputer struct {
	Side     game.Side // 0 for the one that needs it most
	Arrivals int       // how many have come before it, so that a repeat is known
}

func (AddComputer) rule() rule {
	return rule{who: forPlayers, when: func(s *State, p *Player) bool { return s.sidesForComputer(p) != nil }, ofMatch: true}
}

func (s *State) sidesForComputer(p *Player) (sides []game.Side) {
	for _, side := range game.Sides {
		lobby := s.inLobby() && p.Seat == s.settings.Host && s.hasRoom(s.lineUp(), side)
		short := s.running() && s.memberCounts()[side-1] < s.game.MinSide &&
			s.personIsPlaying() && slices.Contains(s.approvers(claim{Side: side}), p.Seat)
		if (lobby || short) && s.computer() != nil && !s.full() {
			sides = append(sides, side)
		}
	}
	return sides
}

func (s *State) personIsPlaying() bool {
	return s.player(func(p *Player) bool { return isPerson(p) && s.playing(p.Seat) != 0 }) != nil
}

func (cmd AddComputer) apply(c *change) error {
	sides := c.sidesForComputer(c.me)
	side := cmp.Or(cmd.Side, sides[0])
	if cmd.Side == 0 && c.inLobby() {
		side = c.freeSide()
	}
	switch {
	case cmd.Arrivals != c.settings.Arrivals:
		return game.ErrStale
	case !isSide(side):
		return ErrNoTeam
	case !slices.Contains(sides, side):
		return ErrSeatsFull
	}
	asker := *c.me
	p := c.addComputer(side)
	if c.inLobby() {
		return nil
	}
	c.announce(Announcement{Kind: Admitted, Seat: p.Seat, Name: p.Name, By: asker.Name, Side: side, Dismissed: []game.Seat{asker.Seat}})
	return c.joinMatch(p, side)
}

func (c *change) addComputer(side game.Side) *Player {
	c.me = nil // Adding a player moves the others, and the caller's own name is taken too.
	// Marks on the board go by initials, so it would rather have one of its own.
	name := find(computerNames[:], func(name string) bool {
		return c.player(func(p *Player) bool { return text.Key(text.Initial(p.Name)) == text.Key(name[:1]) }) == nil
	})
	name = cmp.Or(name, find(computerNames[:], func(name string) bool { return c.namesake(name) == nil }))
	for n := 2; name == "" || c.namesake(name) != nil; n++ {
		name = computerNames[0] + " " + strconv.Itoa(n)
	}
	c.settings.Arrivals++
	c.players = append(c.players, Player{Seat: SeatOf(c.settings.Arrivals), Joined: c.settings.Arrivals, Name: name, Side: side, Computer: true})
	return &c.players[len(c.players)-1]
}

// fillWithComputers seats as many as the next game lacks.
func (c *change) fillWithComputers() {
	for i, side := range game.Sides {
		for c.lineUp()[i] < c.game.MinSide && c.computer() != nil && !c.full() {
			c.addComputer(side)
		}
	}
}

// computerOn returns a computer on this side, or on either if it is 0, that would give its seat to a person.
func (s *State) computerOn(side game.Side) *Player {
	return s.player(func(p *Player) bool { return !isPerson(p) && (side == 0 || p.Side == side) })
}

// sideForPerson returns where one more person would sit in the next game, or 0. With every seat taken, it is a computer's.
func (s *State) sideForPerson() game.Side {
	if computer := s.computerOn(0); computer != nil && s.freeSide() == 0 && !s.running() {
		return computer.Side
	}
	return s.freeSide()
}

// seatPerson puts somebody in the line-up, if there is a side for them.
func (c *change) seatPerson(seat game.Seat) error {
	side := c.sideForPerson()
	if side != c.freeSide() {
		if err := c.depart(c.computerOn(side), NoNotice); err != nil {
			return err
		}
	}
	p := c.bySeat(seat)
	p.Side, p.Resting, p.Unasked = side, false, false
	return nil
}

// StandIn has a computer play for somebody who is away. Those who could give the seat to a claimant may ask for it.
type StandIn struct{ Seat game.Seat }

func (StandIn) rule() rule {
	return rule{who: forPlayers, when: func(s *State, p *Player) bool { return s.seatsForStandIn(p) != nil }, ofMatch: true}
}

func (s *State) seatsForStandIn(asker *Player) []game.Seat {
	if len(s.away) == 0 || s.computer() == nil {
		return nil
	}
	return s.seats(func(p *Player) bool {
		return s.isAway(p.Seat) && !p.Computer && s.playing(p.Seat) != 0 && slices.Contains(s.approvers(claim{Seat: p.Seat}), asker.Seat)
	})
}

func (cmd StandIn) apply(c *change) error {
	if !slices.Contains(c.seatsForStandIn(c.me), cmd.Seat) {
		return game.ErrStale
	}
	p := c.bySeat(cmd.Seat)
	p.Computer = true
	c.announce(Announcement{Kind: StoodIn, Seat: p.Seat, Name: p.Name, By: c.me.Name, Dismissed: []game.Seat{c.me.Seat, p.Seat}})
	return nil
}

// Return takes the caller's seat back from the computer that stood in.
type Return struct{}

func (Return) rule() rule {
	return rule{who: forPlayers, when: func(_ *State, p *Player) bool { return p.Computer }}
}

func (Return) apply(c *change) error {
	c.takeSeatBack()
	return nil
}

func (c *change) takeSeatBack() {
	if c.me.Computer {
		c.me.Computer = false
		c.announce(Announcement{Kind: Returned, Seat: c.me.Seat, Name: c.me.Name, Dismissed: []game.Seat{c.me.Seat}})
	}
}
