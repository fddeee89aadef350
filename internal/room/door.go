package room

import (
	"slices"

	"hushword/internal/game"
)

// Remove takes somebody out of the room, and keeps their browser out.
type Remove struct{ Seat game.Seat }

func (Remove) rule() rule { return rule{who: forHost, when: always} }

func (cmd Remove) apply(c *change) error {
	p, err := c.chosen(cmd.Seat)
	if err != nil {
		return err
	}
	if p == c.me {
		if err := (Leave{}).rule().allows(c.State, p); err != nil {
			return err
		}
		return Leave{}.apply(c)
	}
	known := c.browser(p.Session)
	known.KeptOut = true
	c.remember(known)
	return c.depart(p, Removed)
}

// RemoveWatchers is Remove for everyone who has not played and has no seat in the next game.
// Arrivals is how many had come when the host decided, so that nobody is removed unseen.
type RemoveWatchers struct{ Arrivals int }

func (RemoveWatchers) rule() rule {
	return rule{who: forHost, when: func(s *State, _ *Player) bool { return s.player(s.onlyWatches) != nil }}
}

func (cmd RemoveWatchers) apply(c *change) error {
	for _, seat := range c.seats(func(p *Player) bool { return c.onlyWatches(p) && p.Joined <= cmd.Arrivals }) {
		c.me = c.bySession(c.caller.session) // Each removal moves the players.
		if err := (Remove{seat}).apply(c); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) keepsAnyoneOut() bool {
	return slices.ContainsFunc(s.settings.Browsers, func(b knownBrowser) bool { return b.KeptOut })
}

// Readmit lets every browser that was removed join again.
type Readmit struct{}

func (Readmit) rule() rule {
	return rule{who: forHost, when: func(s *State, _ *Player) bool { return s.keepsAnyoneOut() }}
}

func (Readmit) apply(c *change) error {
	c.readmitAll()
	return nil
}

func (c *change) readmitAll() {
	for _, known := range c.settings.Browsers {
		known.KeptOut = false
		c.remember(known)
	}
}

// Lock keeps newcomers out.
type Lock struct{}

func (Lock) rule() rule {
	return rule{who: forHost, when: func(s *State, _ *Player) bool { return !s.settings.Locked && !s.kind().Private }}
}

func (Lock) apply(c *change) error {
	c.settings.Locked = true
	return nil
}

// Unlock lets newcomers in: again, or for the first time if the room was private.
type Unlock struct{}

func (Unlock) rule() rule {
	return rule{who: forHost, when: func(s *State, _ *Player) bool { return s.settings.Locked || s.kind().Invites }}
}

func (Unlock) apply(c *change) error {
	c.settings.Locked = false
	if c.kind().Invites {
		c.settings.Kind = PartyRoom
	}
	return nil
}
