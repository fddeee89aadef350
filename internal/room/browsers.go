package room

import (
	"slices"
	"time"

	"hushword/internal/game"
)

// maxKnownBrowsers leaves out those that guard a secret, which stay until the
// match is over. Each of them took a player's approval or link.
const maxKnownBrowsers = 150

// knownBrowser is what a room remembers of a browser beyond its seat.
type knownBrowser struct {
	Session     Session   `json:"session"`
	Notice      Notice    `json:"notice,omitempty"`
	NoticeUntil time.Time `json:"noticeUntil,omitzero"`

	// Which secrets of the running match it has seen.
	Side game.Side `json:"side,omitempty"`
	Seen int       `json:"seen,omitempty"` // a game.Match.Secret

	// What its player had earned on leaving.
	Played    bool `json:"played,omitempty"`
	Wins      int  `json:"wins,omitempty"`
	LastClued int  `json:"lastClued,omitempty"`

	KeptOut   bool      `json:"keptOut,omitempty"`
	WaitUntil time.Time `json:"waitUntil,omitzero"` // before it may claim again
}

// worth orders browsers by how much would be lost with them, so that a flood of strangers pushes out no player's record.
func (b knownBrowser) worth() int {
	switch {
	case b.Side != 0:
		return 3
	case b.Played:
		return 2
	case b.KeptOut:
		return 1
	}
	return 0
}

func (s *State) browser(session Session) knownBrowser {
	known := find(s.settings.Browsers, func(b knownBrowser) bool { return b.Session == session })
	known.Session = session
	return known
}

func (c *change) remember(known knownBrowser) {
	if known == c.browser(known.Session) {
		return
	}
	all := without(c.settings.Browsers, func(old knownBrowser) bool { return old.Session == known.Session })
	if len(all) >= maxKnownBrowsers {
		least := slices.MinFunc(all, func(a, b knownBrowser) int { return a.worth() - b.worth() })
		all = without(all, func(old knownBrowser) bool { return old == least && old.Side == 0 })
	}
	if known != (knownBrowser{Session: known.Session}) {
		all = game.Append(all, known)
	}
	c.settings.Browsers = all
}

// knowledge is what a player's browser has seen, in this seat and in earlier ones.
func (s *State) knowledge(p *Player) knownBrowser {
	known := s.browser(p.Session)
	if side := s.playing(p.Seat); side != 0 {
		known.Side, known.Seen = side, max(known.Seen, s.match.Secret(p.Seat))
	}
	return known
}

// release parts a browser from its seat, remembering what it saw there.
func (c *change) release(p *Player, notice Notice) {
	c.remember(c.knowledge(p))
	c.tell(p.Session, notice)
	c.settings.Transfers = without(c.settings.Transfers, func(t transfer) bool { return t.Seat == p.Seat })
	c.dropClaim(p.Session)
}

// barred reports whether a browser knows too much to play on a side.
func (s *State) barred(session Session, side game.Side) bool {
	return side != 0 && s.running() && s.browser(session).Side == side.Other()
}

// mayBeSeated says why a browser cannot be given a seat, if it cannot.
func (s *State) mayBeSeated(session Session, seat game.Seat) error {
	switch other := s.bySession(session); {
	case s.barred(session, s.playing(seat)):
		return ErrSeenOther
	case other != nil && s.playing(other.Seat) != 0:
		return ErrHasSeat
	}
	return nil
}

// seatBrowser moves a seat to another browser, which gives up any place that it had in the room.
func (c *change) seatBrowser(seat game.Seat, session Session, notice Notice) error {
	if err := c.mayBeSeated(session, seat); err != nil {
		return err
	}
	if other := c.bySession(session); other != nil {
		if c.settings.Host == other.Seat {
			c.settings.Host = seat
		}
		if err := c.depart(other, NoNotice); err != nil {
			return err
		}
	}
	p := c.bySeat(seat)
	c.release(p, notice)
	p.Session, p.Streamed, p.Computer = session, false, false
	// The last browser must not have put anything away for this one.
	c.editDismissals(func(a Announcement) []game.Seat {
		return without(a.Dismissed, func(dismissed game.Seat) bool { return dismissed == seat })
	})
	c.arrive(seat)
	return nil
}

func (c *change) forgetSecrets() {
	for _, known := range c.settings.Browsers {
		known.Side, known.Seen = 0, 0
		c.remember(known)
	}
}
