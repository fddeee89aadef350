// Package access owns who may come into a room: the lock, the invitation, removals, claims and who answers them,
// the links that move a seat, and which secrets each browser has seen. It is told who is inside,
// and knows nothing else of a room.
package access

import (
	"slices"
	"time"

	"hushword/internal/game"
)

// Door is all that a room knows of browsers besides their seats. It is stored as JSON.
// Its methods return the next Door, and leave this one and its slices as they were.
type Door struct {
	Locked     bool       `json:"locked,omitempty"`
	Invitation Invitation `json:"invitation,omitzero"`
	Browsers   []Browser  `json:"traces,omitempty"`
	Claims     []Claim    `json:"claims,omitempty"`
	ClaimCount int        `json:"claimCount,omitempty"`
	Transfers  []transfer `json:"transfers,omitempty"`
}

// The refusals of the door.
var (
	ErrLocked       = game.NewRefusal(game.Forbidden, "the room is locked")
	ErrKeptOut      = game.NewRefusal(game.Forbidden, "the host has removed the browser")
	ErrSeenOther    = game.NewRefusal(game.Forbidden, "the browser has seen the other side's secrets")
	ErrDeniedLately = game.NewRefusal(game.Limited, "the browser was denied a moment ago")
	ErrManyClaims   = game.NewRefusal(game.Limited, "too many claims are waiting")
	ErrClaimGone    = game.NewRefusal(game.Stale, "the claim is answered or has run out")
	ErrNotApprover  = game.NewRefusal(game.Forbidden, "somebody else must answer the claim")
	ErrNoTransfer   = game.NewRefusal(game.NotFound, "the link is mistyped, used or out of date")
)

// Shut says why a browser cannot join, or is nil.
func (d Door) Shut(session Session) *game.Refusal {
	switch {
	case d.Browser(session).KeptOut:
		return ErrKeptOut
	case d.Locked:
		return ErrLocked
	}
	return nil
}

// KeepOut keeps one browser from joining or claiming.
func (d Door) KeepOut(session Session) Door {
	return d.Edit(session, func(b *Browser) { b.KeptOut = true })
}

// KeepsAnyoneOut reports whether Readmit would change anything.
func (d Door) KeepsAnyoneOut() bool {
	return slices.ContainsFunc(d.Browsers, func(b Browser) bool { return b.KeptOut })
}

// Readmit lets every browser that was kept out join again.
func (d Door) Readmit() Door { return d.editAll(func(b *Browser) { b.KeptOut = false }) }

// Due reports whether anything has run out by now: a notice, a wait, a claim or a link.
func (d Door) Due(now time.Time) bool {
	return slices.ContainsFunc(d.Browsers, func(b Browser) bool { return passed(b.NoticeUntil, now) || passed(b.WaitUntil, now) }) ||
		slices.ContainsFunc(d.Claims, func(claim Claim) bool { return passed(claim.Expires, now) }) ||
		slices.ContainsFunc(d.Transfers, func(t transfer) bool { return passed(t.Expires, now) })
}

// Expire forgets the notices, waits and links that have run out. Settle does so for claims.
func (d Door) Expire(now time.Time) Door {
	d.Transfers = game.Without(d.Transfers, func(t transfer) bool { return passed(t.Expires, now) })
	return d.editAll(func(b *Browser) {
		if passed(b.WaitUntil, now) {
			b.WaitUntil = time.Time{}
		}
		if passed(b.NoticeUntil, now) {
			b.Notice, b.NoticeUntil = NoNotice, time.Time{}
		}
	})
}

// AfterMatch forgets who saw the last match's secrets, who asked to enter it, and what those inside were told during it.
func (d Door) AfterMatch(inside Inside) Door {
	d.Claims = game.Without(d.Claims, func(claim Claim) bool { return claim.Side != 0 })
	return d.editAll(func(b *Browser) {
		b.Side, b.Seen = 0, 0
		if inside.bySession(b.Session).Seat != "" {
			b.Notice, b.NoticeUntil = NoNotice, time.Time{}
		}
	})
}

func passed(until, now time.Time) bool { return !until.IsZero() && !now.Before(until) }
