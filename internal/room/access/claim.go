package access

import (
	"math/rand/v2"
	"slices"
	"time"

	"hushword/internal/game"
)

const (
	claimLasts  = 2 * time.Minute
	deniedWaits = 2 * time.Minute
	maxClaims   = 100
)

// Claim asks for an away seat or, with a Side, for a latecomer's place in the running game. Without a Seat,
// it asks a named room to let in a newcomer or a television. A name proves nothing, so a person decides.
type Claim struct {
	ID         int       `json:"id"`
	Session    Session   `json:"session"`
	Seat       game.Seat `json:"seat"` // the one claimed, or the latecomer's own
	Side       game.Side `json:"side,omitempty"`
	Name       string    `json:"name,omitempty"` // a newcomer's
	Television bool      `json:"television,omitempty"`
	// Check is shown to claimant and approver, so that a friend can be told from a rival.
	Check   int       `json:"check,omitempty"`
	Expires time.Time `json:"expires"`
}

// FromOutside reports whether the claim is a newcomer's or a television's.
func (c Claim) FromOutside() bool { return c.Name != "" || c.Television }

// ClaimBy returns a browser's claim, whose ID is 0 if it has none.
func (d Door) ClaimBy(session Session) Claim {
	return game.Find(d.Claims, func(claim Claim) bool { return claim.Session == session })
}

func (d Door) dropClaim(session Session) Door {
	d.Claims = game.Without(d.Claims, func(claim Claim) bool { return claim.Session == session })
	return d
}

// EndClaim drops a browser's claim, if it has one, and tells it why.
func (d Door) EndClaim(session Session, why Notice, now time.Time) Door {
	return d.dropClaim(session).Tell(session, why, now)
}

// MayAsk reports whether a browser may make any claim.
func (d Door) MayAsk(session Session) bool {
	known := d.Browser(session)
	return !known.KeptOut && known.WaitUntil.IsZero()
}

// File adds a claim in place of its browser's last. Only its Session and what it asks for need be set.
func (d Door) File(claim Claim, now time.Time, rng *rand.Rand) (Door, error) {
	old := d.ClaimBy(claim.Session)
	if old.ID != 0 && old.Seat == claim.Seat && old.Side == claim.Side && old.Name == claim.Name {
		return d, nil
	}
	d = d.EndClaim(claim.Session, NoNotice, now)
	switch known := d.Browser(claim.Session); {
	case known.KeptOut:
		return d, ErrKeptOut
	case !known.WaitUntil.IsZero():
		return d, ErrDeniedLately.With(game.Details{N: int(known.WaitUntil.Sub(now)/time.Second) + 1})
	case len(d.Claims) >= maxClaims:
		return d, ErrManyClaims.With(game.Details{N: int(claimLasts / time.Second)})
	}
	for claim.Check == 0 || slices.ContainsFunc(d.Claims, func(other Claim) bool { return other.Check == claim.Check }) {
		claim.Check = 100 + rng.IntN(900)
	}
	d.ClaimCount++
	claim.ID, claim.Expires = d.ClaimCount, now.Add(claimLasts).UTC()
	d.Claims = game.Append(d.Claims, claim)
	return d, nil
}

// Approve takes out the claim that somebody inside lets in. Its rivals for the same seat lapse.
func (d Door) Approve(id int, by game.Seat, inside Inside, now time.Time) (Door, Claim, error) {
	d, claim, err := d.take(id, by, inside, now)
	for _, rival := range d.Claims {
		if !claim.FromOutside() && claim.Side == 0 && rival.Side == 0 && rival.Seat == claim.Seat {
			d = d.EndClaim(rival.Session, ClaimLapsed, now)
		}
	}
	return d, claim, err
}

// Deny turns a claim down, and has its browser wait before it asks again.
func (d Door) Deny(id int, by game.Seat, inside Inside, now time.Time) (Door, error) {
	d, claim, err := d.take(id, by, inside, now)
	if err != nil {
		return d, err
	}
	return d.Tell(claim.Session, ClaimDenied, now).Edit(claim.Session, func(b *Browser) { b.WaitUntil = now.Add(deniedWaits).UTC() }), nil
}

func (d Door) take(id int, by game.Seat, inside Inside, now time.Time) (Door, Claim, error) {
	d = d.Settle(inside, now)
	switch claim := game.Find(d.Claims, func(claim Claim) bool { return claim.ID == id }); {
	case claim.ID == 0:
		return d, Claim{}, ErrClaimGone
	case !slices.Contains(inside.Approvers(claim), by):
		return d, Claim{}, ErrNotApprover
	default:
		return d.dropClaim(claim.Session), claim, nil
	}
}

// Settle ends the claims that no longer stand, and tells each claimant why.
func (d Door) Settle(inside Inside, now time.Time) Door {
	for _, claim := range d.Claims {
		owner, claimant := inside.bySeat(claim.Seat), inside.bySession(claim.Session)
		switch {
		case claim.FromOutside() && passed(claim.Expires, now):
			d = d.EndClaim(claim.Session, ClaimExpired, now)
		case claim.FromOutside():
			if d.Invitation.Token == "" || d.Locked && !claim.Television {
				d = d.dropClaim(claim.Session) // The door itself says why.
			}
		case owner.Seat == "", claim.Side != 0 && !inside.Open[claim.Side-1], inside.playing(claimant) != 0, d.Barred(claim.Session, inside.playing(owner)):
			d = d.EndClaim(claim.Session, ClaimLapsed, now)
		case claim.Side == 0 && !owner.Away:
			d = d.EndClaim(claim.Session, OwnerReturned, now)
		case passed(claim.Expires, now):
			d = d.EndClaim(claim.Session, ClaimExpired, now)
		}
	}
	return d
}

// ClaimedSeats lists the seats whose owners were away when a claim was made for them.
func (d Door) ClaimedSeats() (seats []game.Seat) {
	for _, claim := range d.Claims {
		if claim.Side == 0 && !claim.FromOutside() {
			seats = append(seats, claim.Seat)
		}
	}
	return seats
}
