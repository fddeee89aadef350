package rooms

import (
	"slices"

	"hushword/internal/game"
)

// The line-up is who plays the next game, and on which side.

func (s *state) lineUp() (sizes [2]int) {
	for _, p := range s.players {
		if p.side != 0 {
			sizes[p.side-1]++
		}
	}
	return sizes
}

// hasRoom reports whether one more fits on a side, given the sizes of both.
func (s *state) hasRoom(sizes [2]int, side game.Side) bool {
	return sizes[0]+sizes[1] < s.game.Seats && sizes[side-1] < s.game.MaxSide
}

// freeSide returns the smaller side, or 0 if every seat is taken.
func (s *state) freeSide() game.Side {
	sizes, side := s.lineUp(), game.Side(1)
	if sizes[1] < sizes[0] {
		side = 2
	}
	if !s.hasRoom(sizes, side) {
		return 0
	}
	return side
}

func (s *state) maySit(p *player) bool { return p.side == 0 && s.freeSide() != 0 }

func (c *change) sit() error {
	c.me.side, c.me.resting, c.me.unasked = c.freeSide(), false, false
	return nil
}

func (c *change) watch() error {
	c.me.side, c.me.resting = 0, true
	return nil
}

var errFull = game.Refuse(game.Invalid, "refuse.seats-full")

func (c *change) chosenSide() (game.Side, error) {
	side := game.Side(c.number("team"))
	if !slices.Contains(game.Sides[:], side) {
		return 0, game.Reject("team", game.Say("refuse.no-team"))
	}
	return side, nil
}

func (c *change) switchTeam() error {
	side, err := c.chosenSide()
	if err != nil {
		return err
	}
	if c.me.side = 0; !c.hasRoom(c.lineUp(), side) {
		return errFull
	}
	c.me.side, c.me.resting = side, false
	return nil
}

func (c *change) shuffle() error {
	if c.number("step") != c.Shuffles {
		return game.ErrStale
	}
	c.Shuffles++
	seats := c.seats(func(p *player) bool { return p.side != 0 })
	for place, i := range c.room.rooms.rng.Perm(len(seats)) {
		c.bySeat(seats[i]).side = game.Sides[place%2]
	}
	return nil
}

func (c *change) pick() error {
	p, err := c.chosenPlayer()
	if err != nil || p.side != 0 {
		return err
	}
	if p.side, p.resting = c.freeSide(), false; p.side == 0 {
		return errFull
	}
	return nil
}

func (c *change) bench() error {
	p, err := c.chosenPlayer()
	if err == nil {
		p.side = 0
	}
	return err
}

// absentees are in the line-up, and away.
func (s *state) absentees() []game.Seat {
	return s.seats(func(p *player) bool { return p.side != 0 && s.isAway(p.seat) })
}

func (c *change) dropAbsentees() error {
	for _, seat := range c.absentees() {
		c.bySeat(seat).side = 0
	}
	return nil
}

// seatWaiting gives the free seats to those who are here and waiting, in order of arrival.
func (c *change) seatWaiting() {
	for _, seat := range c.seats(func(p *player) bool { return p.side == 0 && !p.resting && !c.isAway(p.seat) }) {
		c.bySeat(seat).side = c.freeSide()
	}
}

// reseat makes a line-up for another game. Those who are away keep a seat only if one is left.
func (c *change) reseat() {
	absent := c.absentees()
	for i := range c.players {
		c.players[i].side = 0
	}
	c.seatWaiting()
	for _, seat := range absent {
		c.bySeat(seat).side = c.freeSide()
	}
}

// makeRoom puts a latecomer in the line-up, ahead of anyone who is only waiting for the next game.
func (c *change) makeRoom(p *player, side game.Side) {
	waiting := c.seats(func(other *player) bool { return other != p && other.side != 0 && c.playing(other.seat) == 0 })
	for _, seat := range waiting {
		c.bySeat(seat).side = 0
	}
	p.side, p.resting, p.unasked = side, false, false
	for _, seat := range waiting {
		c.bySeat(seat).side = c.freeSide()
	}
}
