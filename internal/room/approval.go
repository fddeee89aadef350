package room

import (
	"slices"

	"hushword/internal/game"
)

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
		if seats := s.seats(func(p *Player) bool { return fit(p) && s.mayAnswer(p, cl) }); seats != nil {
			return seats
		}
	}
	return nil
}

// absentApprovers are those who could answer a claim if they came back.
func (s *State) absentApprovers(cl claim) []game.Seat {
	return s.seats(func(p *Player) bool {
		back := *s
		back.away = without(s.away, func(seat game.Seat) bool { return seat == p.Seat })
		return p.Seat != cl.Seat && slices.Contains(back.approvers(cl), p.Seat)
	})
}

// mayAnswer keeps anyone from letting their own second browser into a seat, or a team, that is not theirs to give.
func (s *State) mayAnswer(p *Player, cl claim) bool {
	opposes := s.game.Teams && cl.Side != 0 && s.playing(p.Seat) == cl.Side.Other()
	switch {
	case !isPerson(p), p.Session == cl.Session, s.isAway(p.Seat):
		return false
	case opposes:
		return !slices.ContainsFunc(s.members, func(m game.Member) bool { return m.Side == cl.Side && s.person(m.Seat) != nil })
	}
	return s.hasPlayed(p) || p.Seat == s.settings.Host || !s.someoneHereHasPlayed()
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
	if err != nil {
		return err
	}
	p := c.bySeat(cl.Seat)
	said := Announcement{Kind: Admitted, Seat: p.Seat, Name: p.Name, By: c.me.Name, Side: cl.Side, Dismissed: []game.Seat{c.me.Seat, p.Seat}}
	if cl.Side != 0 {
		c.announce(said)
		return c.enter(cl.Seat, cl.Side)
	}
	for _, rival := range c.settings.Claims {
		if rival.Seat == cl.Seat && rival.Side == 0 {
			c.dropClaim(rival.Session)
			c.tell(rival.Session, ClaimLapsed)
		}
	}
	if p.Seat == c.settings.Host {
		c.displace(p, "")
	}
	said.Kind, said.Side = SeatTaken, c.playing(p.Seat)
	if err := c.seatBrowser(cl.Seat, cl.Session, SeatClaimed); err != nil {
		return err
	}
	c.announce(said)
	return nil
}

// enter puts a latecomer in the running game, in place of a computer if the side has one.
func (c *change) enter(seat game.Seat, side game.Side) error {
	if computer := c.computerOn(side); computer != nil {
		c.settings.Announcements = without(c.settings.Announcements, func(a Announcement) bool { return a.Seat == computer.Seat })
		if err := c.depart(computer, NoNotice); err != nil {
			return err
		}
	}
	return c.joinMatch(c.bySeat(seat), side)
}

func (c *change) joinMatch(p *Player, side game.Side) error {
	c.makeRoom(p, side)
	return c.record(c.match.Join(p.member(), c.Rand))
}

// Deny turns a claimant down.
type Deny struct{ Claim int }

func (Deny) rule() rule { return rule{who: forPlayers, when: always} }

func (cmd Deny) apply(c *change) error {
	cl, err := c.takeClaim(cmd.Claim)
	if err != nil {
		return err
	}
	c.tell(cl.Session, ClaimDenied)
	known := c.browser(cl.Session)
	known.WaitUntil = c.Now.Add(deniedWaits).UTC()
	c.remember(known)
	return nil
}
