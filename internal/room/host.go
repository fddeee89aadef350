package room

import (
	"slices"
	"strconv"

	"hushword/internal/game"
)

// formerHost lost the role without giving it up, and may take it back.
type formerHost struct {
	Session Session   `json:"session"`
	Seat    game.Seat `json:"seat"`
	Name    string    `json:"name"`
	Locked  bool      `json:"locked,omitempty"` // as they had the room
	To      string    `json:"to,omitempty"`     // the name of whoever took over; empty if the role went with their seat
}

const maxFormerHosts = 12

// makeHost announces the change to everyone but whoever made it.
func (c *change) makeHost(seat game.Seat, why AnnouncementKind, before string) {
	p := c.bySeat(seat)
	c.settings.Host = seat
	a := Announcement{Kind: why, Seat: seat, Name: p.Name, By: before}
	if by := c.bySession(c.caller.session); by != nil {
		a.Dismissed = []game.Seat{by.Seat}
	}
	c.announce(a)
}

// passHostOn finds a new host for one who has left: preferably someone who has
// played, is here and has a seat, and then the earliest to arrive.
func (c *change) passHostOn(before string) {
	for _, fit := range []func(*Player) bool{
		func(p *Player) bool { return c.hasPlayed(p) && !c.isAway(p.Seat) && c.sideOf(p) != 0 },
		func(p *Player) bool { return c.playing(p.Seat) != 0 },
		func(p *Player) bool { return c.hasPlayed(p) && !c.isAway(p.Seat) },
		c.hasPlayed,
		func(p *Player) bool { return !c.isAway(p.Seat) && c.sideOf(p) != 0 },
		func(p *Player) bool { return !c.isAway(p.Seat) },
		anyone,
	} {
		if heir := c.player(func(p *Player) bool { return isPerson(p) && fit(p) }); heir != nil {
			c.makeHost(heir.Seat, HostLeft, before)
			return
		}
	}
	// Nobody could ever open an empty room again.
	c.settings.Host, c.settings.Locked = "", false
	c.readmitAll()
}

// HandOver makes somebody else the host.
type HandOver struct{ Seat game.Seat }

func (HandOver) rule() rule { return rule{who: forHost, when: always} }

func (cmd HandOver) apply(c *change) error {
	p, err := c.chosen(cmd.Seat)
	if err != nil || p == c.me {
		return err
	}
	c.forgetFormerHost(c.me.Session)
	c.makeHost(p.Seat, HostHandedOver, c.me.Name)
	return nil
}

// mayTakeOver keeps a running game out of its spectators' hands, and a room out of
// the hands of anyone who has not played while someone who has is here.
func (s *State) mayTakeOver(p *Player) bool {
	host := s.settings.Host
	switch {
	case p.Seat == host || !s.isAway(host) || s.formerHost(p.Session) >= 0:
		return false
	case s.personIsPlaying():
		return s.playing(p.Seat) != 0
	}
	return s.hasPlayed(p) || !s.someoneHereHasPlayed()
}

// TakeOver makes the caller the host, in place of one who is away.
type TakeOver struct{}

func (TakeOver) rule() rule { return rule{who: forPlayers, when: (*State).mayTakeOver} }

func (TakeOver) apply(c *change) error {
	host := c.bySeat(c.settings.Host)
	c.displace(host, c.me.Name)
	c.makeHost(c.me.Seat, HostTakenOver, host.Name)
	return nil
}

// displace remembers a host who is about to lose the role, or the seat, while away.
func (c *change) displace(host *Player, to string) {
	if c.formerHost(host.Session) < 0 && len(c.settings.FormerHosts) < maxFormerHosts {
		c.settings.FormerHosts = game.Append(c.settings.FormerHosts, formerHost{host.Session, host.Seat, host.Name, c.settings.Locked, to})
	}
}

// formerHost returns a browser's place among the former hosts, earliest first, or -1.
func (s *State) formerHost(session Session) int {
	return slices.IndexFunc(s.settings.FormerHosts, func(f formerHost) bool { return f.Session == session })
}

func (c *change) forgetFormerHost(session Session) {
	c.settings.FormerHosts = without(c.settings.FormerHosts, func(f formerHost) bool { return f.Session == session })
}

// followFormerHost carries the right to take the role back to the same person's next browser.
func (c *change) followFormerHost(from, to Session) {
	if i := c.formerHost(from); i >= 0 {
		c.settings.FormerHosts = slices.Clone(c.settings.FormerHosts)
		c.settings.FormerHosts[i].Session = to
	}
}

func (s *State) mayTakeBack(session Session) bool {
	p := s.bySession(session)
	return s.formerHost(session) >= 0 && (p == nil || p.Seat != s.settings.Host)
}

// TakeBack returns the role to a host who lost it while away, even one who has since been
// removed. It undoes any locking and keeping out, and nobody who came after can answer in kind.
type TakeBack struct{}

func (TakeBack) rule() rule { return rule{who: forAnyone, when: always} }

func (TakeBack) apply(c *change) error {
	session := c.caller.session
	if !c.mayTakeBack(session) {
		return game.ErrStale
	}
	place := c.formerHost(session)
	former, before := c.settings.FormerHosts[place], c.people.Name(c.settings.Host)
	c.settings.FormerHosts = without(c.settings.FormerHosts, func(f formerHost) bool { return c.formerHost(f.Session) >= place })
	c.settings.Locked = former.Locked
	c.readmitAll()
	if err := c.letBackIn(former); err != nil {
		return err
	}
	c.makeHost(c.bySession(session).Seat, HostTakenBack, before)
	return nil
}

// letBackIn gives a former host their seat again if it was claimed, and otherwise a new one.
func (c *change) letBackIn(former formerHost) error {
	switch {
	case c.me != nil:
		return nil
	case c.bySeat(former.Seat) != nil && c.mayBeSeated(former.Session, former.Seat) == nil:
		return c.seatBrowser(former.Seat, former.Session, SeatClaimed)
	}
	name := former.Name
	for n := 2; c.namesake(name) != nil; n++ {
		name = former.Name + " " + strconv.Itoa(n)
	}
	_, err := c.admit(name)
	return err
}
