package room

import (
	"slices"
	"time"

	"hushword/internal/game"
)

const (
	claimLasts  = 2 * time.Minute
	deniedWaits = 2 * time.Minute
	maxClaims   = MaxPeople
)

// claim asks for an away seat or, with a Side, for a latecomer's place in the
// running game. A name proves nothing, so a person decides.
type claim struct {
	ID      int       `json:"id"`
	Session Session   `json:"session"`
	Seat    game.Seat `json:"seat"` // the one claimed, or the latecomer's own
	Side    game.Side `json:"side,omitempty"`
	// Check is shown to claimant and approver, so that a friend can be told from a rival.
	Check   int       `json:"check,omitempty"`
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
	switch known := c.browser(c.caller.session); {
	case known.KeptOut:
		return ErrKeptOut
	case !known.WaitUntil.IsZero():
		return ErrDeniedLately.With(game.Details{N: int(known.WaitUntil.Sub(c.Now)/time.Second) + 1})
	case len(c.settings.Claims) >= maxClaims:
		return ErrManyClaims.With(game.Details{N: int(claimLasts / time.Second)})
	}
	for cl.Check == 0 || slices.ContainsFunc(c.settings.Claims, func(other claim) bool { return other.Check == cl.Check }) {
		cl.Check = 100 + c.Rand.IntN(900)
	}
	c.settings.ClaimCount++
	cl.ID, cl.Session, cl.Expires = c.settings.ClaimCount, c.caller.session, c.Now.Add(claimLasts).UTC()
	c.settings.Claims = game.Append(c.settings.Claims, cl)
	c.tell(cl.Session, NoNotice)
	return nil
}

// mayAsk reports whether a browser may make any claim.
func (s *State) mayAsk(session Session) bool {
	known := s.browser(session)
	return !known.KeptOut && known.WaitUntil.IsZero()
}

func (s *State) mayClaim(session Session, p *Player) bool {
	return s.isAway(p.Seat) && p.Session != session && s.mayAsk(session) && !s.barred(session, s.playing(p.Seat))
}

// Claim asks for a seat whose owner is away.
type Claim struct{ Seat game.Seat }

func (Claim) rule() rule { return rule{who: forVisitors, when: notPlaying} }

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

// open reports whether the running game has a place on this side, if need be a computer's.
func (s *State) open(side game.Side) bool {
	return s.running() && (s.hasRoom(s.memberCounts(), side) || s.computerOn(side) != nil && !s.kind().FixedDeal)
}

func (s *State) memberCounts() (sizes [2]int) {
	for _, m := range s.members {
		sizes[m.Side-1]++
	}
	return sizes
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

// lapsed says why a claim no longer stands, if it does not.
func (s *State) lapsed(cl claim, now time.Time) Notice {
	claimant := s.bySession(cl.Session)
	switch {
	case s.bySeat(cl.Seat) == nil, cl.Side != 0 && !s.open(cl.Side), !notPlaying(s, claimant), s.barred(cl.Session, s.playing(cl.Seat)):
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
