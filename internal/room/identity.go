package room

import (
	"hushword/internal/game"
	"hushword/internal/room/access"
)

// This file is what a room does when a browser stops being one person and becomes another.
// No form of a room gives these commands: package person does, in each room that knows the caller.

// known returns whose secrets a person knows of the running match, from the seat that they hold or one that they held.
func (s *State) known(session access.Session) (side game.Side, secret int) {
	if !s.running() {
		return 0, 0
	}
	before := s.settings.Door.Browser(session)
	if p := s.players.bySession(session); p != nil && s.playing(p.Seat) != 0 {
		return s.playing(p.Seat), max(before.Seen, s.match.Secret(p.Seat))
	}
	return before.Side, before.Seen
}

func (s *State) plays(session access.Session) bool {
	p := s.players.bySession(session)
	return p != nil && s.playing(p.Seat) != 0
}

// KnowApart reports whether two people know things of the running match that no one person may know together.
func (s *State) KnowApart(a, b access.Session) bool {
	sideA, _ := s.known(a)
	sideB, _ := s.known(b)
	return sideA != 0 && sideB == sideA.Other() || s.plays(a) && s.plays(b)
}

// Remembers reports whether the door knows anything of a person.
func (s *State) Remembers(session access.Session) bool {
	return s.settings.Door.Browser(session) != access.Browser{Session: session}
}

// passOn gives the heir what the door holds against the caller: the secrets that they have seen, and the host's removal.
func (c *change) passOn(heir access.Session) {
	side, secret := c.known(c.session())
	c.settings.Door = c.settings.Door.Saw(heir, side, secret)
	if c.settings.Door.Browser(c.session()).KeptOut && c.players.bySession(heir) == nil {
		c.settings.Door = c.settings.Door.KeepOut(heir)
	}
}

// erase leaves nothing of the caller's session in a room where they hold no seat.
func (c *change) erase() {
	session := c.session()
	c.settings.FormerHosts = c.settings.FormerHosts.without(session)
	c.settings.Door = c.settings.Door.EndClaim(session, access.NoNotice, c.Now).
		Edit(session, func(b *access.Browser) { *b = access.Browser{Session: session} })
}

// SignOut says that some of the caller's devices become these other people. The caller keeps their seat.
type SignOut struct{ Heirs []access.Session }

func (SignOut) rule() rule { return rule{who: forAnyone} }

func (cmd SignOut) apply(c *change) error {
	for _, heir := range cmd.Heirs {
		if c.KnowApart(c.session(), heir) {
			return access.ErrSeenOther
		}
		c.passOn(heir)
	}
	if c.me != nil { // One of those devices may hold a link that moves the seat.
		c.settings.Door = c.settings.Door.CancelTransfer(c.me.Seat)
	}
	return nil
}

// Forget is SignOut for all of the caller's devices. The caller leaves the room, which keeps no trace of their session.
type Forget struct{ Heirs []access.Session }

func (Forget) rule() rule { return rule{who: forAnyone} }

func (cmd Forget) apply(c *change) error {
	if err := SignOut(cmd).apply(c); err != nil {
		return err
	}
	if c.me != nil {
		if err := c.depart(c.me, access.NoNotice); err != nil {
			return err
		}
	}
	c.erase()
	return nil
}

// Merge gives another person all that the caller has in the room. If both have a seat, the other's
// stays, unless the caller's is in the running match.
type Merge struct{ To access.Session }

func (Merge) rule() rule { return rule{who: forAnyone} }

func (cmd Merge) apply(c *change) error {
	from := c.session()
	if c.KnowApart(from, cmd.To) {
		return access.ErrSeenOther
	}
	if err := c.keepOneSeat(from, cmd.To); err != nil {
		return err
	}
	if p := c.players.bySession(from); p != nil {
		p.Session = cmd.To
		c.settings.Door = c.settings.Door.EndClaim(cmd.To, access.NoNotice, c.Now).Edit(cmd.To, func(b *access.Browser) { b.KeptOut = false })
	}
	c.passOn(cmd.To)
	if earned := c.settings.Door.Browser(from).Earned; c.players.bySession(cmd.To) == nil && earned.Played {
		c.settings.Door = c.settings.Door.Edit(cmd.To, func(b *access.Browser) { b.Earned = earned })
	}
	c.settings.FormerHosts = c.settings.FormerHosts.moved(from, cmd.To)
	c.erase()
	return nil
}

func (c *change) keepOneSeat(from, to access.Session) error {
	leaves, stays := c.players.bySession(from), c.players.bySession(to)
	if leaves == nil || stays == nil {
		return nil
	}
	if c.plays(from) {
		leaves, stays = stays, leaves
	}
	if c.settings.Host == leaves.Seat {
		c.settings.Host = stays.Seat
	}
	return c.depart(leaves, access.NoNotice)
}
