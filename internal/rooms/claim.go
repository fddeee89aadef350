package rooms

import (
	"slices"
	"time"

	"hushword/internal/game"
)

const claimLasts = 2 * time.Minute

// claim asks for an away seat or, with a Side, for a latecomer's place in the
// running game. A name proves nothing, so a person decides.
type claim struct {
	ID      int       `json:"id"`
	Session Session   `json:"session"`
	Seat    game.Seat `json:"seat"` // the one claimed, or the latecomer's own
	Side    game.Side `json:"side,omitempty"`
	Expires time.Time `json:"expires"`
}

func (s *state) claimBy(session Session) (claim, bool) {
	i := slices.IndexFunc(s.Claims, func(cl claim) bool { return cl.Session == session })
	if i < 0 {
		return claim{}, false
	}
	return s.Claims[i], true
}

func (c *change) dropClaim(session Session) {
	c.Claims = without(c.Claims, func(cl claim) bool { return cl.Session == session })
}

func (c *change) file(cl claim) error {
	if old, waiting := c.claimBy(c.caller.session); waiting && old.Seat == cl.Seat && old.Side == cl.Side {
		return nil
	}
	c.dropClaim(c.caller.session)
	// With two claims on one seat, an approver could not tell which is their friend's.
	if slices.ContainsFunc(c.Claims, func(other claim) bool { return other.Seat == cl.Seat }) {
		return game.Refuse(game.Stale, "refuse.claimed")
	}
	c.ClaimCount++
	cl.ID, cl.Session, cl.Expires = c.ClaimCount, c.caller.session, c.now.Add(claimLasts).UTC()
	c.Claims = game.Append(c.Claims, cl)
	c.tell(cl.Session, "")
	return nil
}

func (c *change) claimSeat() error {
	p := c.bySeat(game.Seat(c.fields.Get("seat")))
	switch {
	case p == nil:
		return game.Reject("seat", game.Say("refuse.no-player"))
	case !c.isAway(p.seat):
		return game.Reject("seat", game.Message{ID: "refuse.not-away", Name: p.name})
	case c.barred(c.caller.session, c.playing(p.seat)):
		return errBarred
	}
	return c.file(claim{Seat: p.seat})
}

// open reports whether the running game has a place on this side.
func (s *state) open(side game.Side) bool {
	if !s.running() {
		return false
	}
	var sizes [2]int
	for _, m := range s.match.Members() {
		sizes[m.Side-1]++
	}
	return s.hasRoom(sizes, side)
}

func (c *change) askToEnter() error {
	side, err := c.chosenSide()
	switch {
	case err != nil:
		return err
	case c.barred(c.me.session, side):
		return errBarred
	case !c.open(side):
		return errFull
	}
	c.me.unasked = false
	return c.file(claim{Seat: c.me.seat, Side: side})
}

func (c *change) withdraw() error {
	c.dropClaim(c.caller.session)
	c.tell(c.caller.session, "")
	return nil
}

// approvers are the present teammates or partner; failing those the host; failing that any present player.
func (s *state) approvers(cl claim) []game.Seat {
	side := cl.Side
	if side == 0 {
		side = s.sideOf(s.bySeat(cl.Seat))
	}
	for _, fit := range []func(*player) bool{
		func(p *player) bool { return side != 0 && s.sideOf(p) != 0 && (s.sideOf(p) == side || !s.game.Teams) },
		func(p *player) bool { return p.seat == s.Host },
		func(p *player) bool { return s.sideOf(p) != 0 || !s.running() },
	} {
		if seats := s.seats(func(p *player) bool { return p.session != cl.Session && !s.isAway(p.seat) && fit(p) }); seats != nil {
			return seats
		}
	}
	return nil
}

// takeClaim removes the claim that the caller is answering.
func (c *change) takeClaim() (claim, error) {
	c.settleClaims()
	i := slices.IndexFunc(c.Claims, func(cl claim) bool { return cl.ID == c.number("claim") })
	if i < 0 {
		return claim{}, game.Refuse(game.Stale, "refuse.claim-gone")
	}
	cl := c.Claims[i]
	if !slices.Contains(c.approvers(cl), c.me.seat) {
		return claim{}, game.Refuse(game.Forbidden, "refuse.not-approver")
	}
	c.dropClaim(cl.Session)
	return cl, nil
}

func (c *change) approve() error {
	cl, err := c.takeClaim()
	switch {
	case err != nil:
		return err
	case cl.Side == 0:
		return c.seatBrowser(cl.Seat, cl.Session, "notice.claimed")
	}
	p := c.bySeat(cl.Seat)
	c.makeRoom(p, cl.Side)
	return c.record(c.match.Join(p.member(), c.room.rooms.rng))
}

func (c *change) deny() error {
	cl, err := c.takeClaim()
	if err == nil {
		c.tell(cl.Session, "notice.denied")
	}
	return err
}

// lapsed says why a claim no longer stands, if it does not.
func (s *state) lapsed(cl claim, now time.Time) string {
	claimant := s.bySession(cl.Session)
	switch {
	case s.bySeat(cl.Seat) == nil, cl.Side != 0 && !s.open(cl.Side), !notPlaying(s, claimant):
		return "notice.lapsed"
	case cl.Side == 0 && !s.isAway(cl.Seat):
		return "notice.returned"
	case !now.Before(cl.Expires):
		return "notice.expired"
	}
	return ""
}

func (c *change) settleClaims() {
	for _, cl := range c.Claims {
		if why := c.lapsed(cl, c.now); why != "" {
			c.dropClaim(cl.Session)
			c.tell(cl.Session, why)
		}
	}
	c.Transfers = without(c.Transfers, func(t transfer) bool { return !c.now.Before(t.Expires) })
}
