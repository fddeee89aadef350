package room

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

func (s *State) claimBy(session Session) (claim, bool) {
	i := slices.IndexFunc(s.settings.Claims, func(cl claim) bool { return cl.Session == session })
	if i < 0 {
		return claim{}, false
	}
	return s.settings.Claims[i], true
}

func (c *change) dropClaim(session Session) {
	c.settings.Claims = without(c.settings.Claims, func(cl claim) bool { return cl.Session == session })
}

func (c *change) fileClaim(cl claim) error {
	if old, waiting := c.claimBy(c.caller.session); waiting && old.Seat == cl.Seat && old.Side == cl.Side {
		return nil
	}
	c.dropClaim(c.caller.session)
	// With two claims on one seat, an approver could not tell which is their friend's.
	if slices.ContainsFunc(c.settings.Claims, func(other claim) bool { return other.Seat == cl.Seat }) {
		return ErrClaimed
	}
	c.settings.ClaimCount++
	cl.ID, cl.Session, cl.Expires = c.settings.ClaimCount, c.caller.session, c.Now.Add(claimLasts).UTC()
	c.settings.Claims = game.Append(c.settings.Claims, cl)
	c.tell(cl.Session, NoNotice)
	return nil
}

// Claim asks for a seat whose owner is away.
type Claim struct{ Seat game.Seat }

func (Claim) rule() rule { return rule{who: forAnyone, when: notPlaying} }

func (cmd Claim) apply(c *change) error {
	p := c.bySeat(cmd.Seat)
	switch {
	case p == nil:
		return ErrNoSeat
	case !c.isAway(p.Seat):
		return ErrNotAway.With(game.Details{Name: p.Name})
	case c.barred(c.caller.session, c.playing(p.Seat)):
		return ErrSeenOther
	}
	return c.fileClaim(claim{Seat: p.Seat})
}

// open reports whether the running game has a place on this side.
func (s *State) open(side game.Side) bool {
	if !s.running() {
		return false
	}
	var sizes [2]int
	for _, m := range s.members {
		sizes[m.Side-1]++
	}
	return s.hasRoom(sizes, side)
}

// Enter asks for a latecomer's place in the running game.
type Enter struct{ Side game.Side }

func (Enter) rule() rule {
	return rule{who: forPlayers, when: func(s *State, p *Player) bool { return s.running() && notPlaying(s, p) }, ofMatch: true}
}

func (cmd Enter) apply(c *change) error {
	side := cmd.Side
	switch {
	case !isSide(side):
		return ErrNoTeam
	case c.barred(c.me.Session, side):
		return ErrSeenOther
	case !c.open(side):
		return ErrSeatsFull
	}
	c.me.Unasked = false
	return c.fileClaim(claim{Seat: c.me.Seat, Side: side})
}

// Withdraw takes back the caller's claim.
type Withdraw struct{}

func (Withdraw) rule() rule { return rule{who: forAnyone, when: always} }

func (Withdraw) apply(c *change) error {
	c.dropClaim(c.caller.session)
	c.tell(c.caller.session, NoNotice)
	return nil
}

// approvers are the present teammates or partner; failing those the host; failing that any present player.
func (s *State) approvers(cl claim) []game.Seat {
	side := cl.Side
	if side == 0 {
		side = s.sideOf(s.bySeat(cl.Seat))
	}
	for _, fit := range []func(*Player) bool{
		func(p *Player) bool { return side != 0 && s.sideOf(p) != 0 && (s.sideOf(p) == side || !s.game.Teams) },
		func(p *Player) bool { return p.Seat == s.settings.Host },
		func(p *Player) bool { return s.sideOf(p) != 0 || !s.running() },
	} {
		if seats := s.seats(func(p *Player) bool { return p.Session != cl.Session && !s.isAway(p.Seat) && fit(p) }); seats != nil {
			return seats
		}
	}
	return nil
}

// takeClaim removes the claim that the caller is answering.
func (c *change) takeClaim(id int) (claim, error) {
	c.settleClaims()
	i := slices.IndexFunc(c.settings.Claims, func(cl claim) bool { return cl.ID == id })
	if i < 0 {
		return claim{}, ErrClaimGone
	}
	cl := c.settings.Claims[i]
	if !slices.Contains(c.approvers(cl), c.me.Seat) {
		return claim{}, ErrNotApprover
	}
	c.dropClaim(cl.Session)
	return cl, nil
}

// Approve lets a claimant in.
type Approve struct{ Claim int }

func (Approve) rule() rule { return rule{who: forPlayers, when: always} }

func (cmd Approve) apply(c *change) error {
	cl, err := c.takeClaim(cmd.Claim)
	switch {
	case err != nil:
		return err
	case cl.Side == 0:
		return c.seatBrowser(cl.Seat, cl.Session, SeatClaimed)
	}
	p := c.bySeat(cl.Seat)
	c.makeRoom(p, cl.Side)
	return c.record(c.match.Join(p.member(), c.Rand))
}

// Deny turns a claimant down.
type Deny struct{ Claim int }

func (Deny) rule() rule { return rule{who: forPlayers, when: always} }

func (cmd Deny) apply(c *change) error {
	cl, err := c.takeClaim(cmd.Claim)
	if err == nil {
		c.tell(cl.Session, ClaimDenied)
	}
	return err
}

// lapsed says why a claim no longer stands, if it does not.
func (s *State) lapsed(cl claim, now time.Time) Notice {
	claimant := s.bySession(cl.Session)
	switch {
	case s.bySeat(cl.Seat) == nil, cl.Side != 0 && !s.open(cl.Side), !notPlaying(s, claimant):
		return ClaimLapsed
	case cl.Side == 0 && !s.isAway(cl.Seat):
		return OwnerReturned
	case !now.Before(cl.Expires):
		return ClaimExpired
	}
	return NoNotice
}

func (c *change) settleClaims() {
	for _, cl := range c.settings.Claims {
		if why := c.lapsed(cl, c.Now); why != NoNotice {
			c.dropClaim(cl.Session)
			c.tell(cl.Session, why)
		}
	}
}
