package rooms

import (
	"slices"

	"hushword/internal/game"
)

// maxTraces bounds the traces that are only notices. Those that guard a secret
// stay until the match is over, and each of them took a player's approval or link.
const maxTraces = 30

// trace is what a room remembers of a browser beyond its seat: what to tell it,
// and which secrets of the running match it has seen.
type trace struct {
	Session Session   `json:"session"`
	Notice  string    `json:"notice,omitempty"` // a catalogue id
	Side    game.Side `json:"side,omitempty"`
	Seen    int       `json:"seen,omitempty"` // a game.Match.Secret
}

func (s *state) trace(session Session) trace {
	for _, t := range s.Traces {
		if t.Session == session {
			return t
		}
	}
	return trace{Session: session}
}

func (c *change) setTrace(t trace) {
	c.Traces = without(c.Traces, func(old trace) bool { return old.Session == t.Session })
	if t == (trace{Session: t.Session}) {
		return
	}
	if oldest := slices.IndexFunc(c.Traces, func(t trace) bool { return t.Side == 0 }); oldest >= 0 && len(c.Traces) >= maxTraces {
		c.Traces = slices.Delete(slices.Clone(c.Traces), oldest, oldest+1)
	}
	c.Traces = game.Append(c.Traces, t)
}

func (c *change) tell(session Session, notice string) {
	t := c.trace(session)
	t.Notice = notice
	c.setTrace(t)
}

// knowledge is what a player's browser has seen, in this seat and in earlier ones.
func (s *state) knowledge(p *player) trace {
	t := s.trace(p.session)
	if side := s.playing(p.seat); side != 0 {
		t.Side, t.Seen = side, max(t.Seen, s.match.Secret(p.seat))
	}
	return t
}

// release parts a browser from its seat, remembering what it saw there.
func (c *change) release(p *player, notice string) {
	t := c.knowledge(p)
	t.Notice = notice
	c.setTrace(t)
	c.Transfers = without(c.Transfers, func(t transfer) bool { return t.Seat == p.seat })
	c.dropClaim(p.session)
}

// barred reports whether a browser knows too much to play on a side.
func (s *state) barred(session Session, side game.Side) bool {
	return side != 0 && s.running() && s.trace(session).Side == side.Other()
}

var errBarred = game.Refuse(game.Forbidden, "refuse.seen-other-side")

// seatBrowser moves a seat to another browser, which gives up any place that it had in the room.
func (c *change) seatBrowser(seat game.Seat, session Session, notice string) error {
	if c.barred(session, c.playing(seat)) {
		return errBarred
	}
	if other := c.bySession(session); other != nil {
		if c.playing(other.seat) != 0 {
			return game.Refuse(game.Forbidden, "refuse.already-playing")
		}
		if c.Host == other.seat {
			c.Host = seat
		}
		if err := c.depart(other, ""); err != nil {
			return err
		}
	}
	p := c.bySeat(seat)
	c.release(p, notice)
	p.session, p.streamed = session, false
	c.arrive(seat)
	return nil
}

func (c *change) forgetSecrets() {
	for _, t := range c.Traces {
		if t.Side != 0 {
			c.setTrace(trace{Session: t.Session, Notice: t.Notice})
		}
	}
}
