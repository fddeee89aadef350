package access

import (
	"crypto/subtle"
	"fmt"
	"math/rand/v2"

	"hushword/internal/game"
)

// The refusals of a named room.
var (
	ErrUninvited     = game.NewRefusal(game.Forbidden, "the browser has no invitation")
	ErrOldInvitation = game.NewRefusal(game.Forbidden, "the invitation is mistyped or has been renewed")
)

// Invitation is the secret of the link that lets its holder into a named room. Every member's page shows it, so it is stored as it is.
type Invitation struct {
	Token  string `json:"token,omitempty"`  // hexadecimal, because chat apps cut punctuation off the end of a link
	Number int    `json:"number,omitempty"` // how many the room has had
	OnTV   bool   `json:"onTV,omitempty"`
}

// Holding returns the caller as the holder of an invitation's token, which may be wrong or empty.
func (c Caller) Holding(token string) Caller {
	c.invitation = token
	return c
}

// IsInvitation reports whether this is the token of the present invitation.
func (d Door) IsInvitation(token string) bool {
	return token != "" && subtle.ConstantTimeCompare([]byte(token), []byte(d.Invitation.Token)) == 1
}

// Invites reports whether a browser holds the invitation or was shown it as a member, and has not been removed.
func (d Door) Invites(caller Caller) bool {
	known := d.Browser(caller.session)
	return !known.KeptOut && (known.Invited || d.IsInvitation(caller.invitation))
}

// Reinvite replaces the invitation.
func (d Door) Reinvite(rng *rand.Rand) Door {
	d = d.Uninvite()
	d.Invitation = Invitation{Token: fmt.Sprintf("%016x%016x", rng.Uint64(), rng.Uint64()), Number: d.Invitation.Number + 1}
	return d
}

// Uninvite ends the invitation, and with it the welcome of former members and televisions, who may have seen it.
func (d Door) Uninvite() Door {
	d.Invitation = Invitation{Number: d.Invitation.Number}
	return d.editAll(func(b *Browser) { b.Invited, b.Television = false, false })
}

// AfterEvening forgets what those who left had earned, so that over the years they push no removed browser out of the door's memory.
func (d Door) AfterEvening() Door { return d.editAll(func(b *Browser) { b.Earned = Earned{} }) }
