package access

import (
	"slices"
	"time"

	"hushword/internal/game"
)

// maxBrowsers is how many a door remembers. Those that have seen a secret of the running match stay
// until it is over, even past the limit: each of them took a player's approval or link.
const maxBrowsers = 150

// Browser is what a door remembers of one browser.
type Browser struct {
	Session Session `json:"session"`

	Notice      Notice    `json:"notice,omitempty"`
	NoticeUntil time.Time `json:"noticeUntil,omitzero"`

	// Which secrets of the running match it has seen, in seats that it no longer holds.
	Side game.Side `json:"side,omitempty"`
	Seen int       `json:"seen,omitempty"` // a game.Match.Secret

	Earned

	Invited    bool `json:"invited,omitempty"`    // has been a member since the invitation was made, and so may come back
	Television bool `json:"television,omitempty"` // a member has let it show a named room

	KeptOut   bool      `json:"keptOut,omitempty"`
	WaitUntil time.Time `json:"waitUntil,omitzero"` // before it may claim again
}

// Earned is what a player had on leaving, and gets back on returning.
type Earned struct {
	Played    bool `json:"played,omitempty"`
	Wins      int  `json:"wins,omitempty"`
	LastClued int  `json:"lastClued,omitempty"`
}

// worth orders browsers by how much would be lost with them, so that a flood of strangers pushes out no player's record.
func (b Browser) worth() int {
	switch {
	case b.Side != 0:
		return 4
	case b.Played:
		return 3
	case b.KeptOut, b.Television:
		return 2
	case b.Invited:
		return 1
	}
	return 0
}

// Browser returns what is remembered of one, which may be nothing.
func (d Door) Browser(session Session) Browser {
	known := game.Find(d.Browsers, func(b Browser) bool { return b.Session == session })
	known.Session = session
	return known
}

// Edit changes what is remembered of a browser.
func (d Door) Edit(session Session, edit func(*Browser)) Door {
	known := d.Browser(session)
	if edit(&known); known == d.Browser(session) {
		return d
	}
	d.Browsers = game.Without(d.Browsers, func(old Browser) bool { return old.Session == session })
	if len(d.Browsers) >= maxBrowsers {
		least := slices.MinFunc(d.Browsers, func(a, b Browser) int { return a.worth() - b.worth() })
		d.Browsers = game.Without(d.Browsers, func(old Browser) bool { return old == least && old.Side == 0 })
	}
	if known != (Browser{Session: session}) {
		d.Browsers = game.Append(d.Browsers, known)
	}
	return d
}

func (d Door) editAll(edit func(*Browser)) Door {
	for _, before := range d.Browsers {
		after := before
		if edit(&after); after != before {
			d = d.Edit(before.Session, edit)
		}
	}
	return d
}

// Barred reports whether a browser knows too much to play on a side of the running match.
func (d Door) Barred(session Session, side game.Side) bool {
	return side != 0 && d.Browser(session).Side == side.Other()
}

// Saw notes that a browser knows a side's secrets, and one of a single turn. With side 0 it knows none.
func (d Door) Saw(session Session, side game.Side, secret int) Door {
	return d.Edit(session, func(b *Browser) { b.Side, b.Seen = max(b.Side, side), max(b.Seen, secret) })
}

// Release parts a browser from its seat, and leaves it a notice of why.
func (d Door) Release(session Session, seat game.Seat, why Notice, now time.Time) Door {
	if d.Invitation.Token != "" && why != Removed {
		d = d.Edit(session, func(b *Browser) { b.Invited = true })
	}
	return d.CancelTransfer(seat).dropClaim(session).Tell(session, why, now)
}

// Notice is how a browser lost its seat, what became of its claim, or why its lesson stopped.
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
	CalledBack    Notice = "called-back"
)

// Tell leaves a browser a notice in place of its last. One of a lost seat lasts long, since that phone may be in a pocket.
func (d Door) Tell(session Session, notice Notice, now time.Time) Door {
	until := now.Add(2 * time.Minute).UTC()
	switch notice {
	case NoNotice:
		until = time.Time{}
	case Removed, SeatMoved, SeatClaimed:
		until = now.Add(12 * time.Hour).UTC()
	}
	return d.Edit(session, func(b *Browser) { b.Notice, b.NoticeUntil = notice, until })
}
