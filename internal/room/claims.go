package room

import (
	"hushword/internal/game"
	"hushword/internal/room/access"
)

// These commands ask for a seat, and answer those who ask. Package access keeps the claims.

func (a asker) hasClaim() bool { return a.settings.Door.ClaimBy(a.session()).ID != 0 }

func (a asker) mayAskFor(side game.Side) bool {
	return a.settings.Door.MayAsk(a.session()) && (!a.running() || !a.settings.Door.Barred(a.session(), side))
}

func (a asker) mayClaim(p *Player) bool {
	return a.isAway(p.Seat) && p != a.me && a.mayAskFor(a.playing(p.Seat))
}

// seeksSeat reports whether the asker is shown ways into the match on screen.
func (a asker) seeksSeat() bool {
	return (a.me == nil || !a.inLobby() && a.sideOf(a.me) == 0) && !a.hasClaim()
}

func (a asker) claimable() []game.Seat {
	if !a.seeksSeat() || a.uninvited() {
		return nil
	}
	return a.players.seats(a.mayClaim)
}

func (c *change) file(claim access.Claim) (err error) {
	claim.Session = c.session()
	c.settings.Door, err = c.settings.Door.File(claim, c.Now, c.Rand)
	return err
}

// Claim asks for a seat whose owner is away.
type Claim struct{ Seat game.Seat }

func (Claim) rule() rule {
	return rule{who: forVisitors, when: asker.notPlaying, offered: func(a asker) bool { return a.claimable() != nil }}
}

func (cmd Claim) apply(c *change) error {
	switch p := c.players.bySeat(cmd.Seat); {
	case c.uninvited():
		return access.ErrUninvited
	case p == nil:
		return ErrNoSeat
	case !c.isAway(p.Seat):
		return ErrNotAway.With(game.Details{Name: p.Name})
	case c.settings.Door.Barred(c.session(), c.playing(p.Seat)):
		return access.ErrSeenOther
	}
	return c.file(access.Claim{Seat: cmd.Seat})
}

// open reports whether the running game has a place on this side, if need be a computer's.
func (s *State) open(side game.Side) bool {
	return s.running() && (s.memberSizes().hasRoom(s.game, side) || s.makesWayOn(side) != nil && !s.kind().FixedDeal)
}

// makesWayOn returns the computer whose seat a latecomer on this side would take, or nil. One stays on if the side has a place to spare and a role to fill.
func (s *State) makesWayOn(side game.Side) *Player {
	if s.game.Role != "" && s.memberSizes().hasRoom(s.game, side) {
		return nil
	}
	return s.players.find(func(p *Player) bool {
		return !isPerson(p) && p.Side == side && (s.game.Role == "" || s.match.Secret(p.Seat) == 0)
	})
}

// entersAtOnce reports whether a latecomer needs nobody's approval.
func (s *State) entersAtOnce() bool { return s.game.OpenToLatecomers && !s.settings.Door.Locked }

// knowsTooMuch reports whether the asker has seen a secret that a game which is open to latecomers keeps from them all.
func (a asker) knowsTooMuch() bool {
	return a.game.OpenToLatecomers && a.settings.Door.Browser(a.session()).Seen != 0
}

func (a asker) openSides() (sides []OpenSide) {
	for _, side := range game.Sides {
		// A request that was turned down keeps nobody from a place that needs no approval.
		needNotAsk := a.entersAtOnce() && !a.settings.Door.Barred(a.session(), side)
		if a.me != nil && a.seeksSeat() && a.open(side) && (needNotAsk || a.mayAskFor(side)) && !a.knowsTooMuch() {
			open := OpenSide{Side: side, AtOnce: a.entersAtOnce()}
			if computer := a.makesWayOn(side); computer != nil {
				open.Replaces = computer.Seat
			}
			sides = append(sides, open)
		}
	}
	return sides
}

// Enter asks for a latecomer's place in the running game, or takes it if the game is open to latecomers.
type Enter struct{ Side game.Side }

func (Enter) rule() rule {
	return rule{
		who: forPlayers, when: func(a asker) bool { return a.running() && a.notPlaying() }, ofMatch: true,
		offered: func(a asker) bool { return a.openSides() != nil },
	}
}

func (cmd Enter) apply(c *change) error {
	switch {
	case !cmd.Side.Valid():
		return ErrNoTeam
	case c.settings.Door.Barred(c.session(), cmd.Side):
		return access.ErrSeenOther
	case c.knowsTooMuch():
		return ErrSeenKey
	case !c.open(cmd.Side):
		return ErrSeatsFull
	case c.entersAtOnce():
		return c.enter(c.me.Seat, cmd.Side)
	}
	c.me.Unasked = false
	return c.file(access.Claim{Seat: c.me.Seat, Side: cmd.Side})
}

// Withdraw takes back the caller's claim.
type Withdraw struct{}

func (Withdraw) rule() rule { return rule{who: forAnyone, offered: asker.hasClaim} }

func (Withdraw) apply(c *change) error {
	c.settings.Door = c.settings.Door.EndClaim(c.session(), access.NoNotice, c.Now)
	return nil
}

// Approve lets a claimant in.
type Approve struct{ Claim int }

func (Approve) rule() rule { return rule{who: forPlayers} }

func (cmd Approve) apply(c *change) error {
	door, claim, err := c.settings.Door.Approve(cmd.Claim, c.me.Seat, c.inside(), c.Now)
	if err != nil {
		return err
	}
	if c.settings.Door = door; claim.FromOutside() {
		return c.letIn(claim)
	}
	p := c.players.bySeat(claim.Seat)
	said := Announcement{Kind: Admitted, Seat: p.Seat, Name: p.Name, By: c.me.Name, Side: claim.Side, Dismissed: []game.Seat{c.me.Seat, p.Seat}}
	if claim.Side != 0 {
		c.announce(said)
		return c.enter(claim.Seat, claim.Side)
	}
	if p.Seat == c.settings.Host {
		c.displace(p, "")
	}
	said.Kind, said.Side = SeatTaken, c.playing(p.Seat)
	err = c.seatBrowser(claim.Seat, claim.Session, access.SeatClaimed)
	c.announce(said)
	return err
}

// enter puts a latecomer in the running game, in place of a computer if one makes way.
func (c *change) enter(seat game.Seat, side game.Side) error {
	if computer := c.makesWayOn(side); computer != nil {
		c.settings.announcements = c.settings.announcements.without(func(a Announcement) bool { return a.Seat == computer.Seat })
		if err := c.depart(computer, access.NoNotice); err != nil {
			return err
		}
	}
	return c.joinMatch(c.players.bySeat(seat), side)
}

// joinMatch also puts them in the line-up, ahead of anyone who is only waiting for the next game.
func (c *change) joinMatch(p *Player, side game.Side) error {
	waiting := c.players.seats(func(other *Player) bool { return other != p && other.Side != 0 && c.playing(other.Seat) == 0 })
	for _, seat := range waiting {
		c.players.bySeat(seat).Side = 0
	}
	p.Side, p.Resting, p.Unasked = side, false, false
	c.seatEach(waiting)
	return c.record(c.match.Join(p.member(), c.Rand))
}

// Deny turns a claimant down.
type Deny struct{ Claim int }

func (Deny) rule() rule { return rule{who: forPlayers} }

func (cmd Deny) apply(c *change) (err error) {
	c.settings.Door, err = c.settings.Door.Deny(cmd.Claim, c.me.Seat, c.inside(), c.Now)
	return err
}
