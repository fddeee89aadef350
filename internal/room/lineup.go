package room

import (
	"hash/crc32"
	"maps"
	"slices"

	"hushword/internal/game"
	"hushword/internal/room/access"
)

// The line-up is who plays the next game, and on which side.

func (s *State) freeSide() game.Side { return s.players.sizes().freeSide(s.game) }

// sideForPerson returns where one more person would sit in the next game, or 0. With every seat taken, it is a computer's.
func (s *State) sideForPerson() game.Side {
	if computer := s.players.computerOn(0); computer != nil && s.freeSide() == 0 && !s.running() {
		return computer.Side
	}
	return s.freeSide()
}

// seatPerson puts somebody in the line-up, if there is a side for them.
func (c *change) seatPerson(seat game.Seat) error {
	side := c.sideForPerson()
	if side != c.freeSide() {
		if err := c.depart(c.players.computerOn(side), access.NoNotice); err != nil {
			return err
		}
	}
	p := c.players.bySeat(seat)
	p.Side, p.Resting, p.Unasked = side, false, false
	return nil
}

// seatEach gives free seats to those who have none, for as long as there are any.
func (c *change) seatEach(seats []game.Seat) {
	for _, seat := range seats {
		if p := c.players.bySeat(seat); p.Side == 0 {
			p.Side = c.freeSide()
		}
	}
}

// seatWaiting gives the free seats to those who are here and waiting, in order of arrival.
func (c *change) seatWaiting() {
	c.seatEach(c.players.seats(func(p *Player) bool { return !p.Resting && !c.isAway(p.Seat) }))
}

// Sit takes a free seat in the next game.
type Sit struct{}

func (Sit) rule() rule {
	return rule{who: forPlayers, when: func(a asker) bool { return a.me.Side == 0 && a.sideForPerson() != 0 }, ofMatch: true}
}

func (Sit) apply(c *change) error { return c.seatPerson(c.me.Seat) }

// Watch gives up a seat in the next game.
type Watch struct{}

func (Watch) rule() rule {
	return rule{who: forPlayers, when: func(a asker) bool { return a.me.Side != 0 && a.notPlaying() }, ofMatch: true}
}

func (Watch) apply(c *change) error {
	c.me.Side, c.me.Resting, c.me.Computer = 0, true, false
	return nil
}

func (a asker) pickingTeams() bool { return a.inLobby() && a.game.HasTeams() }

// hasRoomFor reports whether a player would fit on a side, having left their own.
func (s *State) hasRoomFor(p *Player, side game.Side) bool {
	others := s.players.sizes()
	if p.Side != 0 {
		others[p.Side-1]--
	}
	return others.hasRoom(s.game, side)
}

// JoinTeam moves the caller to a team.
type JoinTeam struct{ Side game.Side }

func (cmd JoinTeam) rule() rule {
	return rule{
		who: forPlayers, when: asker.pickingTeams, ofMatch: true,
		offered: func(a asker) bool { return a.me.Side != cmd.Side && a.hasRoomFor(a.me, cmd.Side) },
	}
}

func (cmd JoinTeam) apply(c *change) error { return PutOnTeam{c.me.Seat, cmd.Side}.apply(c) }

// PutOnTeam moves somebody else, or a computer, to a team.
type PutOnTeam struct {
	Seat game.Seat
	Side game.Side
}

func (PutOnTeam) rule() rule { return rule{who: forLeader, when: asker.pickingTeams, ofMatch: true} }

func (cmd PutOnTeam) apply(c *change) error {
	p := c.players.bySeat(cmd.Seat)
	switch {
	case p == nil:
		return ErrNoPlayer
	case !cmd.Side.Valid():
		return ErrNoTeam
	case !c.hasRoomFor(p, cmd.Side):
		return ErrSeatsFull
	}
	p.Side, p.Resting = cmd.Side, false
	c.expect(p)
	return nil
}

// Shuffle deals the teams at random. Shuffles is how many came before, so that a repeat is known.
type Shuffle struct{ Shuffles int }

func (Shuffle) rule() rule { return rule{who: forLeader, when: asker.pickingTeams, ofMatch: true} }

func (cmd Shuffle) apply(c *change) error {
	if cmd.Shuffles != c.settings.Shuffles {
		return game.ErrStale
	}
	c.settings.Shuffles++
	var sizes [2]int
	seats := c.players.seats(inLineUp)
	for i, volunteer := range c.settings.Volunteers { // They stay where they are, and so keep their role.
		if volunteer != "" {
			sizes[i], seats = 1, game.Without(seats, func(seat game.Seat) bool { return seat == volunteer })
		}
	}
	for _, i := range c.Rand.Perm(len(seats)) {
		smaller := slices.Index(sizes[:], min(sizes[0], sizes[1]))
		c.players.bySeat(seats[i]).Side = game.Sides[smaller]
		sizes[smaller]++
	}
	return nil
}

// GiveSeat gives somebody a seat in the next game.
type GiveSeat struct{ Seat game.Seat }

func (GiveSeat) rule() rule {
	return rule{who: forLeader, when: asker.inLobby, ofMatch: true, offered: func(a asker) bool { return a.sideForPerson() != 0 }}
}

func (cmd GiveSeat) apply(c *change) error {
	switch p := c.players.person(cmd.Seat); {
	case p == nil:
		return ErrNoPlayer
	case p.Side != 0:
		return nil
	case c.sideForPerson() == 0:
		return ErrSeatsFull
	}
	c.expect(c.players.person(cmd.Seat))
	return c.seatPerson(cmd.Seat)
}

// Bench has somebody sit the next game out. A computer leaves the room.
type Bench struct{ Seat game.Seat }

func (Bench) rule() rule { return rule{who: forLeader, when: asker.inLobby, ofMatch: true} }

func (cmd Bench) apply(c *change) error {
	switch p := c.players.bySeat(cmd.Seat); {
	case p == nil:
		return ErrNoPlayer
	case isPerson(p):
		p.Side, p.Computer = 0, false
		return nil
	default:
		return c.depart(p, access.NoNotice)
	}
}

// absentees are in the line-up, and away.
func (s *State) absentees() []game.Seat {
	return s.players.seats(func(p *Player) bool { return p.Side != 0 && s.isAway(p.Seat) && !p.Computer })
}

// DropAbsentees takes everyone who is away out of the line-up.
type DropAbsentees struct{}

func (DropAbsentees) rule() rule {
	return rule{who: forLeader, when: func(a asker) bool { return !a.running() && a.absentees() != nil }, ofMatch: true}
}

func (DropAbsentees) apply(c *change) error {
	for _, seat := range c.absentees() {
		c.players.bySeat(seat).Side = 0
	}
	return nil
}

// switchLineUp keeps the sides of the game that the room has left, and brings back those that it last had
// in its new game. Anyone else who is away keeps a seat only if one is left.
func (c *change) switchLineUp(left *game.Game) {
	all := map[string][2][]game.Seat{}
	maps.Copy(all, c.settings.LineUps)
	all[left.ID], c.settings.LineUps = c.players.sides(), all

	absent := c.players.seats(func(p *Player) bool { return p.Side != 0 && c.isAway(p.Seat) })
	for i := range c.players {
		p := &c.players[i]
		p.Side, p.Computer = 0, false
		for k, seats := range all[c.game.ID] {
			if slices.Contains(seats, p.Seat) && !p.Resting && !c.isAbsent(p.Seat) {
				p.Side = game.Sides[k]
			}
		}
	}
	c.seatWaiting()
	c.seatEach(absent)
}

// fitLineUp follows a change in how many the game seats. The earliest to arrive keep their sides, and people come before computers.
func (c *change) fitLineUp() error {
	var kept sizes
	var unseated []game.Seat
	for _, seat := range slices.Concat(c.players.seats(isPerson), c.players.seats(func(p *Player) bool { return !isPerson(p) })) {
		switch p := c.players.bySeat(seat); {
		case p.Side == 0:
		case kept.hasRoom(c.game, p.Side):
			kept[p.Side-1]++
		case isPerson(p):
			p.Side, unseated = 0, append(unseated, seat)
		default:
			if err := c.depart(p, access.NoNotice); err != nil {
				return err
			}
		}
	}
	c.seatEach(unseated)
	c.seatWaiting()
	return nil
}

// newcomersSum is a checksum of who would be dealt into the next game and is not in the one on screen. It is 0 for nobody.
func (s *State) newcomersSum() int {
	var sum uint32
	for _, seat := range s.players.seats(func(p *Player) bool { return p.Side != 0 && s.sideOf(p) == 0 }) {
		sum = crc32.Update(sum, crc32.IEEETable, []byte(seat))
	}
	return int(sum >> 1)
}
