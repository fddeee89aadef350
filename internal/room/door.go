package room

import (
	"hushword/internal/game"
	"hushword/internal/room/access"
)

// These are the host's commands for keeping people out.

func (a asker) hasCompany() bool {
	return a.players.has(func(p *Player) bool { return p != a.me && isPerson(p) })
}

// Remove takes somebody out of the room, and keeps their browser out.
type Remove struct{ Seat game.Seat }

func (Remove) rule() rule { return rule{who: forHost, offered: asker.hasCompany} }

func (cmd Remove) apply(c *change) error {
	switch p := c.players.person(cmd.Seat); p {
	case nil:
		return ErrNoPlayer
	case c.me:
		if err := (Leave{}).rule().allows(c.asker); err != nil {
			return err
		}
		return Leave{}.apply(c)
	default:
		return c.remove(p)
	}
}

func (c *change) remove(p *Player) error {
	c.settings.Door = c.settings.Door.KeepOut(p.Session)
	return c.depart(p, access.Removed)
}

// RemoveWatchers is Remove for everyone who has not played and has no seat in the next game.
// Arrivals is how many had come when the host decided, so that nobody is removed unseen.
type RemoveWatchers struct{ Arrivals int }

func (RemoveWatchers) rule() rule {
	return rule{who: forHost, when: func(a asker) bool { return a.players.has(a.onlyWatches) }}
}

func (cmd RemoveWatchers) apply(c *change) error {
	for _, seat := range c.players.seats(func(p *Player) bool { return c.onlyWatches(p) && p.Joined <= cmd.Arrivals }) {
		if err := c.remove(c.players.bySeat(seat)); err != nil {
			return err
		}
	}
	return nil
}

// Readmit lets every browser that was removed join again.
type Readmit struct{}

func (Readmit) rule() rule {
	return rule{who: forHost, when: func(a asker) bool { return a.settings.Door.KeepsAnyoneOut() }}
}

func (Readmit) apply(c *change) error {
	c.settings.Door = c.settings.Door.Readmit()
	return nil
}

// Lock keeps newcomers out.
type Lock struct{}

func (Lock) rule() rule {
	return rule{who: forHost, when: func(a asker) bool { return !a.settings.Door.Locked && !a.kind().Private }}
}

func (Lock) apply(c *change) error {
	c.settings.Door.Locked = true
	return nil
}

// Unlock lets newcomers in: again, or for the first time if the room was private.
type Unlock struct{}

func (Unlock) rule() rule {
	return rule{who: forHost, when: func(a asker) bool { return a.settings.Door.Locked || a.kind().Invites }}
}

func (Unlock) apply(c *change) error {
	c.settings.Door.Locked = false
	if c.kind().Invites {
		c.settings.Kind = PartyRoom
		c.announce(Announcement{Kind: Opened})
	}
	return nil
}
