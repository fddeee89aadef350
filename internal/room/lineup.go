package room

import (
	"hash/crc32"
	"maps"
	"slices"

	"hushword/internal/game"
)

// The line-up is who plays the next game, and on which side.

func (s *State) lineUp() (sizes [2]int) {
	for _, p := range s.players {
		if p.Side != 0 {
			sizes[p.Side-1]++
		}
	}
	return sizes
}

// hasRoom reports whether one more fits on a side, given the sizes of both.
func (s *State) hasRoom(sizes [2]int, side game.Side) bool {
	return sizes[0]+sizes[1] < s.game.Seats && sizes[side-1] < s.game.MaxSide
}

// freeSide returns the smaller side, or 0 if every seat is taken.
func (s *State) freeSide() game.Side {
	sizes, side := s.lineUp(), game.Side(1)
	if sizes[1] < sizes[0] {
		side = 2
	}
	if !s.hasRoom(sizes, side) {
		return 0
	}
	return side
}

func (s *State) maySit(p *Player) bool { return p.Side == 0 && s.sideForPerson() != 0 }

// Sit takes a free seat in the next game.
type Sit struct{}

func (Sit) rule() rule { return rule{who: forPlayers, when: (*State).maySit, ofMatch: true} }

func (Sit) apply(c *change) error { return c.seatPerson(c.me.Seat) }

// Watch gives up a seat in the next game.
type Watch struct{}

func (Watch) rule() rule {
	return rule{who: forPlayers, when: func(s *State, p *Player) bool { return p.Side != 0 && notPlaying(s, p) }, ofMatch: true}
}

func (Watch) apply(c *change) error {
	c.me.Side, c.me.Resting, c.me.Computer = 0, true, false
	return nil
}

func isSide(side game.Side) bool { return side == 1 || side == 2 }

// hasRoomFor reports whether a player would fit on a side, having left their own.
func (s *State) hasRoomFor(p *Player, side game.Side) bool {
	sizes := s.lineUp()
	if p.Side != 0 {
		sizes[p.Side-1]--
	}
	return s.hasRoom(sizes, side)
}

// JoinTeam moves the caller to a team.
type JoinTeam struct{ Side game.Side }

func (JoinTeam) rule() rule { return rule{who: forPlayers, when: teamsInLobby, ofMatch: true} }

func (cmd JoinTeam) apply(c *change) error { return c.putOnTeam(c.me, cmd.Side) }

// Place moves somebody else, or a computer, to a team.
type Place struct {
	Seat game.Seat
	Side game.Side
}

func (Place) rule() rule { return rule{who: forHost, when: teamsInLobby, ofMatch: true} }

func (cmd Place) apply(c *change) error {
	p := c.bySeat(cmd.Seat)
	if p == nil {
		return ErrNoPlayer
	}
	return c.putOnTeam(p, cmd.Side)
}

func (c *change) putOnTeam(p *Player, side game.Side) error {
	switch {
	case !isSide(side):
		return ErrNoTeam
	case !c.hasRoomFor(p, side):
		return ErrSeatsFull
	}
	p.Side, p.Resting = side, false
	return nil
}

// Shuffle deals the teams at random. Shuffles is how many came before, so that a repeat is known.
type Shuffle struct{ Shuffles int }

func (Shuffle) rule() rule { return rule{who: forHost, when: teamsInLobby, ofMatch: true} }

func (cmd Shuffle) apply(c *change) error {
	if cmd.Shuffles != c.settings.Shuffles {
		return game.ErrStale
	}
	c.settings.Shuffles++
	seats := c.seats(func(p *Player) bool { return p.Side != 0 })
	for place, i := range c.Rand.Perm(len(seats)) {
		c.bySeat(seats[i]).Side = game.Sides[place%2]
	}
	return nil
}

// Pick gives somebody a seat in the next game.
type Pick struct{ Seat game.Seat }

func (Pick) rule() rule { return rule{who: forHost, when: lobbyOnly, ofMatch: true} }

func (cmd Pick) apply(c *change) error {
	p, err := c.chosen(cmd.Seat)
	if err != nil || p.Side != 0 {
		return err
	}
	if c.sideForPerson() == 0 {
		return ErrSeatsFull
	}
	return c.seatPerson(p.Seat)
}

// Bench has somebody sit the next game out. A computer leaves the room.
type Bench struct{ Seat game.Seat }

func (Bench) rule() rule { return rule{who: forHost, when: lobbyOnly, ofMatch: true} }

func (cmd Bench) apply(c *change) error {
	switch p := c.bySeat(cmd.Seat); {
	case p == nil:
		return ErrNoPlayer
	case isPerson(p):
		p.Side, p.Computer = 0, false
		return nil
	default:
		return c.depart(p, NoNotice)
	}
}

// absentees are in the line-up, and away.
func (s *State) absentees() []game.Seat {
	return s.seats(func(p *Player) bool { return p.Side != 0 && s.isAway(p.Seat) && !p.Computer })
}

// DropAbsentees takes everyone who is away out of the line-up.
type DropAbsentees struct{}

func (DropAbsentees) rule() rule {
	return rule{who: forHost, when: func(s *State, _ *Player) bool { return !s.running() && s.absentees() != nil }, ofMatch: true}
}

func (DropAbsentees) apply(c *change) error {
	for _, seat := range c.absentees() {
		c.bySeat(seat).Side = 0
	}
	return nil
}

// seatWaiting gives the free seats to those who are here and waiting, in order of arrival.
func (c *change) seatWaiting() {
	for _, seat := range c.seats(func(p *Player) bool { return p.Side == 0 && !p.Resting && !c.isAway(p.Seat) }) {
		c.bySeat(seat).Side = c.freeSide()
	}
}

// saveLineUp remembers the sides of the game that the room is leaving.
func (c *change) saveLineUp() {
	var sides [2][]game.Seat
	for i, side := range game.Sides {
		sides[i] = c.seats(func(p *Player) bool { return p.Side == side })
	}
	all := map[string][2][]game.Seat{}
	maps.Copy(all, c.settings.LineUps)
	all[c.game.ID] = sides
	c.settings.LineUps = all
}

// reseat makes a line-up for another game, with the sides as they last were in it.
// Anyone else who is away keeps a seat only if one is left.
func (c *change) reseat() {
	absent := c.seats(func(p *Player) bool { return p.Side != 0 && c.isAway(p.Seat) })
	for i := range c.players {
		p := &c.players[i]
		p.Side, p.Computer = 0, false
		for k, seats := range c.settings.LineUps[c.game.ID] {
			if slices.Contains(seats, p.Seat) && !p.Resting {
				p.Side = game.Sides[k]
			}
		}
	}
	c.seatWaiting()
	for _, seat := range absent {
		if p := c.bySeat(seat); p.Side == 0 {
			p.Side = c.freeSide()
		}
	}
}

// newcomers would be dealt into the next game, and are not in the one on screen.
func (s *State) newcomers() []game.Seat {
	return s.seats(func(p *Player) bool { return p.Side != 0 && s.sideOf(p) == 0 })
}

// newcomersSum tells one set of newcomers from another, and is 0 for none.
func (s *State) newcomersSum() int {
	var sum uint32
	for _, seat := range s.newcomers() {
		sum = crc32.Update(sum, crc32.IEEETable, []byte(seat))
	}
	return int(sum >> 1)
}

// makeRoom puts a latecomer in the line-up, ahead of anyone who is only waiting for the next game.
func (c *change) makeRoom(p *Player, side game.Side) {
	waiting := c.seats(func(other *Player) bool { return other != p && other.Side != 0 && c.playing(other.Seat) == 0 })
	for _, seat := range waiting {
		c.bySeat(seat).Side = 0
	}
	p.Side, p.Resting, p.Unasked = side, false, false
	for _, seat := range waiting {
		c.bySeat(seat).Side = c.freeSide()
	}
}
