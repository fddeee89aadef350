package room

import (
	"slices"

	"hushword/internal/game"
	"hushword/internal/room/access"
)

// formerHost lost the role without giving it up, and may take it back.
type formerHost struct {
	Session access.Session `json:"session"`
	Seat    game.Seat      `json:"seat"`
	Name    string         `json:"name"`
	Locked  bool           `json:"locked,omitempty"` // as they had the room
	To      string         `json:"to,omitempty"`     // the name of whoever took over; empty if the role went with their seat
}

// formerHosts are in the order in which they lost the role.
type formerHosts []formerHost

const maxFormerHosts = 12

// index returns a browser's place among them, or -1.
func (all formerHosts) index(session access.Session) int {
	return slices.IndexFunc(all, func(f formerHost) bool { return f.Session == session })
}

func (all formerHosts) without(session access.Session) formerHosts {
	return game.Without(all, func(f formerHost) bool { return f.Session == session })
}

// moved carries the right to take the role back to the same person's next browser.
func (all formerHosts) moved(from, to access.Session) formerHosts {
	if i := all.index(from); i >= 0 {
		all = slices.Clone(all)
		all[i].Session = to
	}
	return all
}

// displace remembers a host who is about to lose the role, or the seat, while away.
func (c *change) displace(host *Player, to string) {
	if former := c.settings.FormerHosts; former.index(host.Session) < 0 && len(former) < maxFormerHosts {
		c.settings.FormerHosts = game.Append(former, formerHost{host.Session, host.Seat, host.Name, c.settings.Door.Locked, to})
	}
}

// makeHost announces the change to everyone but whoever made it.
func (c *change) makeHost(p *Player, why AnnouncementKind, before string) {
	c.settings.Host = p.Seat
	a := Announcement{Kind: why, Seat: p.Seat, Name: p.Name, By: before}
	if by, seated := c.SeatOf(c.session()); seated {
		a.Dismissed = []game.Seat{by}
	}
	c.announce(a)
}

// passHostOn finds a new host for one who has left: preferably someone who has
// played, is here and has a seat, and then the earliest to arrive.
func (c *change) passHostOn(before string) {
	for _, fits := range []func(*Player) bool{
		func(p *Player) bool { return c.hasPlayed(p) && !c.isAway(p.Seat) && c.sideOf(p) != 0 },
		func(p *Player) bool { return c.playing(p.Seat) != 0 },
		func(p *Player) bool { return c.hasPlayed(p) && !c.isAway(p.Seat) },
		c.hasPlayed,
		func(p *Player) bool { return !c.isAway(p.Seat) && c.sideOf(p) != 0 },
		func(p *Player) bool { return !c.isAway(p.Seat) },
		anyone,
	} {
		if heir := c.players.find(func(p *Player) bool { return isPerson(p) && fits(p) }); heir != nil {
			c.makeHost(heir, HostLeft, before)
			return
		}
	}
	// Nobody could ever open an empty room again.
	c.settings.Door = c.settings.Door.Readmit()
	c.settings.Host, c.settings.Door.Locked = "", false
}

// HandOver makes somebody else the host.
type HandOver struct{ Seat game.Seat }

func (HandOver) rule() rule { return rule{who: forHost, offered: asker.hasCompany} }

func (cmd HandOver) apply(c *change) error {
	p := c.players.person(cmd.Seat)
	if p == nil {
		return ErrNoPlayer
	}
	if p != c.me {
		c.settings.FormerHosts = c.settings.FormerHosts.without(c.session())
		c.makeHost(p, HostHandedOver, c.me.Name)
	}
	return nil
}

// TakeOver makes the caller the host, in place of one who is away. During a game, only its players may.
type TakeOver struct{}

func (TakeOver) rule() rule {
	return rule{who: forPlayers, when: func(a asker) bool {
		switch {
		case a.isHost() || !a.isAway(a.settings.Host) || a.settings.FormerHosts.index(a.session()) >= 0:
			return false
		case a.players.has(a.personPlaying):
			return !a.notPlaying()
		}
		return a.inside().Trusts(a.me.Seat)
	}}
}

func (TakeOver) apply(c *change) error {
	host := c.players.bySeat(c.settings.Host)
	c.displace(host, c.me.Name)
	c.makeHost(c.me, HostTakenOver, host.Name)
	return nil
}

// TakeBack returns the role to a host who lost it while away, even one who has since been
// removed. It undoes any locking and keeping out, and nobody who came after can answer in kind.
type TakeBack struct{}

func (TakeBack) rule() rule {
	return rule{who: forAnyone, when: func(a asker) bool { return a.settings.FormerHosts.index(a.session()) >= 0 && !a.isHost() }}
}

func (TakeBack) apply(c *change) (err error) {
	all, before := c.settings.FormerHosts, c.people.Name(c.settings.Host)
	place := all.index(c.session())
	former := all[place]
	c.settings.FormerHosts = game.Without(all, func(f formerHost) bool { return all.index(f.Session) >= place })
	c.settings.Door = c.settings.Door.Readmit()
	c.settings.Door.Locked = former.Locked
	switch {
	case c.me != nil:
	case c.players.bySeat(former.Seat) != nil && c.mayBeSeated(former.Session, former.Seat) == nil:
		err = c.seatBrowser(former.Seat, former.Session, access.SeatClaimed)
	default:
		_, err = c.admit(c.session(), c.players.freeName(former.Name))
	}
	if err == nil {
		c.makeHost(c.players.bySession(c.session()), HostTakenBack, before)
	}
	return err
}
