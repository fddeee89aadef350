package room

import (
	"slices"

	"hushword/internal/game"
)

// Notice is how a browser lost its seat, or what became of its claim.
type Notice string

// The notices.
const (
	NoNotice      Notice = ""
	Left          Notice = "left"
	Removed       Notice = "removed"
	SeatMoved     Notice = "moved"
	SeatClaimed   Notice = "claimed"
	ClaimDenied   Notice = "denied"
	ClaimExpired  Notice = "expired"
	ClaimLapsed   Notice = "lapsed"
	OwnerReturned Notice = "returned"
)

// maxNotices bounds the browsers that are known only for a notice. Those that guard a secret
// stay until the match is over, and each of them took a player's approval or link.
const maxNotices = 30

// knownBrowser is what a room remembers of a browser beyond its seat: what to tell it,
// and which secrets of the running match it has seen.
type knownBrowser struct {
	Session Session   `json:"session"`
	Notice  Notice    `json:"notice,omitempty"`
	Side    game.Side `json:"side,omitempty"`
	Seen    int       `json:"seen,omitempty"` // a game.Match.Secret
}

func (s *State) browser(session Session) knownBrowser {
	for _, known := range s.settings.Browsers {
		if known.Session == session {
			return known
		}
	}
	return knownBrowser{Session: session}
}

func (c *change) remember(known knownBrowser) {
	c.settings.Browsers = without(c.settings.Browsers, func(old knownBrowser) bool { return old.Session == known.Session })
	if known == (knownBrowser{Session: known.Session}) {
		return
	}
	if oldest := slices.IndexFunc(c.settings.Browsers, func(known knownBrowser) bool { return known.Side == 0 }); oldest >= 0 && len(c.settings.Browsers) >= maxNotices {
		c.settings.Browsers = slices.Delete(slices.Clone(c.settings.Browsers), oldest, oldest+1)
	}
	c.settings.Browsers = game.Append(c.settings.Browsers, known)
}

func (c *change) tell(session Session, notice Notice) {
	known := c.browser(session)
	known.Notice = notice
	c.remember(known)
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
	known := c.knowledge(p)
	known.Notice = notice
	c.remember(known)
	c.settings.Transfers = without(c.settings.Transfers, func(t transfer) bool { return t.Seat == p.Seat })
	c.dropClaim(p.Session)
}

// barred reports whether a browser knows too much to play on a side.
func (s *State) barred(session Session, side game.Side) bool {
	return side != 0 && s.running() && s.browser(session).Side == side.Other()
}

// seatBrowser moves a seat to another browser, which gives up any place that it had in the room.
func (c *change) seatBrowser(seat game.Seat, session Session, notice Notice) error {
	if c.barred(session, c.playing(seat)) {
		return ErrSeenOther
	}
	if other := c.bySession(session); other != nil {
		if c.playing(other.Seat) != 0 {
			return ErrHasSeat
		}
		if c.settings.Host == other.Seat {
			c.settings.Host = seat
		}
		if err := c.depart(other, NoNotice); err != nil {
			return err
		}
	}
	p := c.bySeat(seat)
	c.release(p, notice)
	p.Session, p.Streamed = session, false
	c.arrive(seat)
	return nil
}

func (c *change) forgetSecrets() {
	for _, known := range c.settings.Browsers {
		if known.Side != 0 {
			c.remember(knownBrowser{Session: known.Session, Notice: known.Notice})
		}
	}
}
