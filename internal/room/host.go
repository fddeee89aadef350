package room

import "hushword/internal/game"

// heir is the next host: preferably here, preferably playing, then the earliest to arrive.
func (s *State) heir() game.Seat {
	for _, fit := range []func(*Player) bool{
		func(p *Player) bool { return !s.isAway(p.Seat) && s.sideOf(p) != 0 },
		func(p *Player) bool { return s.playing(p.Seat) != 0 },
		func(p *Player) bool { return !s.isAway(p.Seat) },
		anyone,
	} {
		if p := s.player(fit); p != nil {
			return p.Seat
		}
	}
	return ""
}

// HandOver makes somebody else the host.
type HandOver struct{ Seat game.Seat }

func (HandOver) rule() rule { return rule{who: forHost, when: always} }

func (cmd HandOver) apply(c *change) error {
	p, err := c.chosen(cmd.Seat)
	if err == nil {
		c.settings.Host = p.Seat
	}
	return err
}

// mayTakeOver keeps a running game out of its spectators' hands: a host approves claims.
func (s *State) mayTakeOver(p *Player) bool {
	host := s.settings.Host
	return p.Seat != host && s.isAway(host) && (!s.running() || s.playing(p.Seat) != 0 || len(s.members) == 0)
}

// TakeOver makes the caller the host, in place of one who is away.
type TakeOver struct{}

func (TakeOver) rule() rule { return rule{who: forPlayers, when: (*State).mayTakeOver} }

func (TakeOver) apply(c *change) error {
	c.settings.Host = c.me.Seat
	return nil
}

// Remove takes somebody out of the room.
type Remove struct{ Seat game.Seat }

func (Remove) rule() rule { return rule{who: forHost, when: always} }

func (cmd Remove) apply(c *change) error {
	p, err := c.chosen(cmd.Seat)
	if err != nil {
		return err
	}
	return c.depart(p, Removed)
}

// Lock keeps newcomers out.
type Lock struct{}

func (Lock) rule() rule {
	return rule{who: forHost, when: func(s *State, _ *Player) bool { return !s.settings.Locked }}
}

func (Lock) apply(c *change) error {
	c.settings.Locked = true
	return nil
}

// Unlock lets newcomers in again.
type Unlock struct{}

func (Unlock) rule() rule {
	return rule{who: forHost, when: func(s *State, _ *Player) bool { return s.settings.Locked }}
}

func (Unlock) apply(c *change) error {
	c.settings.Locked = false
	return nil
}
