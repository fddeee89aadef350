package room

import (
	"cmp"
	"slices"

	"hushword/internal/game"
	"hushword/internal/room/access"
	"hushword/internal/text"
)

// A computer is either a player of its own, with no browser, or stands in for a person, whose seat it stays.

var computerNames = []string{"Pixel", "Gizmo", "Nano", "Turbo", "Robo", "Volt", "Zeta", "Byte", "Sonar", "Delta", "Micro"}

func (s *State) language() string { return s.settings.Deck.LanguageIn(s.resources.Library) }

// computer returns what plays the room's game in its language, or nil.
func (s *State) computer() game.Computer {
	if !s.game.ComputerSpeaks(s.language()) {
		return nil
	}
	return s.game.Computer
}

// HasComputers reports whether a computer plays any seat.
func (s *State) HasComputers() bool { return s.players.has(byComputer) }

func (s *State) personPlaying(p *Player) bool { return isPerson(p) && s.playing(p.Seat) != 0 }

// mayApprove reports whether the asker could answer such a claim. A computer comes into a game on the same people's word.
func (a asker) mayApprove(claim access.Claim) bool {
	return slices.Contains(a.inside().Approvers(claim), a.me.Seat)
}

// readsForFirstComputer has the host's words counted for the computer that is about to be seated.
func readsForFirstComputer(s *State) Reads { return Reads{OwnWords: !s.HasComputers()} }

// AddComputer seats a computer: in the lobby wherever there is room, and in a running game on a side that is short of players.
type AddComputer struct {
	Side     game.Side // 0 for the one that needs it most
	Arrivals int       // how many have come before it, so that a repeat is known
}

func (AddComputer) rule() rule {
	return rule{who: forPlayers, when: func(a asker) bool { return a.sidesForComputer() != nil }, ofMatch: true, reads: readsForFirstComputer}
}

// lacksPlayer reports whether a side of the running game needs one more, and has a place for them.
func (s *State) lacksPlayer(side game.Side) bool {
	casting, hasParts := s.match.(game.Casting)
	n := s.memberSizes()
	return n[side-1] < s.game.MinSide || hasParts && casting.Vacant(side, s.table()) && n.hasRoom(s.game, side)
}

func (a asker) sidesForComputer() (sides []game.Side) {
	for _, side := range game.Sides {
		lobby := a.inLobby() && a.leads() && a.players.sizes().hasRoom(a.game, side)
		short := a.running() && a.lacksPlayer(side) && a.players.has(a.personPlaying) && a.mayApprove(access.Claim{Side: side})
		if (lobby || short) && a.computer() != nil && !a.full() {
			sides = append(sides, side)
		}
	}
	return sides
}

func (cmd AddComputer) apply(c *change) error {
	sides := c.sidesForComputer()
	side := cmp.Or(cmd.Side, sides[0])
	if cmd.Side == 0 && c.inLobby() {
		side = c.freeSide()
	}
	switch {
	case cmd.Arrivals != c.settings.Arrivals:
		return game.ErrStale
	case !side.Valid():
		return ErrNoTeam
	case !slices.Contains(sides, side):
		return ErrSeatsFull
	}
	by := *c.me
	p := c.addComputer(side)
	if c.inLobby() {
		return nil
	}
	c.announce(Announcement{Kind: Admitted, Seat: p.Seat, Name: p.Name, By: by.Name, Side: side, Dismissed: []game.Seat{by.Seat}})
	return c.joinMatch(p, side)
}

// addComputer prefers a name with an initial of its own, since marks on the board go by initials.
func (c *change) addComputer(side game.Side) *Player {
	ownInitial := game.Find(computerNames, func(name string) bool {
		return !c.players.has(func(p *Player) bool { return text.Key(text.Initial(p.Name)) == text.Key(name[:1]) })
	})
	unused := game.Find(computerNames, func(name string) bool { return c.players.namesake(name, nil) == nil })
	return c.add(Player{Name: c.players.freeName(cmp.Or(ownInitial, unused, computerNames[0])), Side: side, Computer: true})
}

// fillWithComputers seats as many as the next game lacks.
func (c *change) fillWithComputers() {
	for i, side := range game.Sides {
		for c.players.sizes()[i] < c.game.MinSide && c.computer() != nil && !c.full() {
			c.addComputer(side)
		}
	}
	for n := c.players.sizes(); n[0]+n[1] < c.game.Fewest && c.computer() != nil && !c.full(); n = c.players.sizes() {
		c.addComputer(c.freeSide())
	}
}

// FaceComputers puts a small party on one team, and seats computers on the other.
type FaceComputers struct{}

// smallParty is the most people to whom FaceComputers is offered: they are too few for two teams of their own.
const smallParty = 3

func (FaceComputers) rule() rule {
	return rule{who: forLeader, ofMatch: true, reads: readsForFirstComputer, when: func(a asker) bool {
		n := a.players.sizes()
		return a.inLobby() && a.game.Compete && a.sidesForComputer() != nil && !a.HasComputers() &&
			n[0]+n[1] > 1 && n[0]+n[1] <= min(smallParty, a.game.MaxSide)
	}}
}

func (FaceComputers) apply(c *change) error {
	for _, seat := range c.players.seats(inLineUp) {
		c.players.bySeat(seat).Side = game.Sides[0]
	}
	c.fillWithComputers()
	return nil
}

// StandIn has a computer play for somebody who is away.
type StandIn struct{ Seat game.Seat }

func (StandIn) rule() rule {
	return rule{who: forPlayers, when: func(a asker) bool { return a.seatsForStandIn() != nil }, ofMatch: true, reads: readsForFirstComputer}
}

func (a asker) seatsForStandIn() []game.Seat {
	return a.players.seats(func(p *Player) bool {
		return a.isAway(p.Seat) && !p.Computer && a.playing(p.Seat) != 0 && a.computer() != nil && a.mayApprove(access.Claim{Seat: p.Seat})
	})
}

func (cmd StandIn) apply(c *change) error {
	if !slices.Contains(c.seatsForStandIn(), cmd.Seat) {
		return game.ErrStale
	}
	p := c.players.bySeat(cmd.Seat)
	p.Computer = true
	c.announce(Announcement{Kind: StoodIn, Seat: p.Seat, Name: p.Name, By: c.me.Name, Dismissed: []game.Seat{c.me.Seat, p.Seat}})
	return nil
}

// Return takes the caller's seat back from the computer that stood in.
type Return struct{}

func (Return) rule() rule {
	return rule{who: forPlayers, when: func(a asker) bool { return a.me.Computer }}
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
