package room

import (
	"time"

	"hushword/internal/game"
	"hushword/internal/room/access"
)

// This file moves a seat from one browser to another, be it by a link or by an approved claim.

// release parts a browser from its seat, and has the door remember what it saw there.
func (c *change) release(p *Player, why access.Notice) {
	if side := c.playing(p.Seat); side != 0 {
		c.settings.Door = c.settings.Door.Saw(p.Session, side, c.match.Secret(p.Seat))
	}
	c.noteFormerHolder(p)
	c.settings.Door = c.settings.Door.Release(p.Session, p.Seat, why, c.Now)
}

// mayBeSeated says why a browser cannot be given a seat, if it cannot.
func (s *State) mayBeSeated(session access.Session, seat game.Seat) error {
	switch other := s.players.bySession(session); {
	case s.settings.Door.Barred(session, s.playing(seat)):
		return access.ErrSeenOther
	case other != nil && s.playing(other.Seat) != 0:
		return ErrHasSeat
	}
	return nil
}

// seatBrowser moves a seat to another browser, which gives up any place that it had in the room.
func (c *change) seatBrowser(seat game.Seat, session access.Session, why access.Notice) error {
	if err := c.mayBeSeated(session, seat); err != nil {
		return err
	}
	if other := c.players.bySession(session); other != nil {
		if c.settings.Host == other.Seat {
			c.settings.Host = seat
		}
		if err := c.depart(other, access.NoNotice); err != nil {
			return err
		}
	}
	p := c.players.bySeat(seat)
	c.release(p, why)
	p.Session, p.Streamed, p.Computer = session, false, false
	// The last browser must not have put anything away for this one.
	c.settings.announcements = c.settings.dismissedBy(seat, func(Announcement) bool { return false })
	c.arrive(seat)
	return nil
}

// PeekTransfer returns whose seat a link's token carries, and uses nothing up.
func (s *State) PeekTransfer(token string, now time.Time) (Person, error) {
	seat, err := s.settings.Door.TransferredSeat(token, now)
	return s.people.Get(seat), err
}

// OfferTransfer makes a link that carries the caller's seat to another device.
type OfferTransfer struct{}

func (OfferTransfer) rule() rule { return rule{who: forPlayers} }

func (OfferTransfer) apply(c *change) error {
	c.settings.Door = c.settings.Door.OfferTransfer(c.me.Seat, c.caller, c.Now, c.Rand)
	return nil
}

// CancelTransfer withdraws the caller's link.
type CancelTransfer struct{}

func (CancelTransfer) rule() rule {
	return rule{who: forPlayers, offered: func(a asker) bool { return a.settings.Door.TransferToken(a.me.Seat, a.caller) != "" }}
}

func (CancelTransfer) apply(c *change) error {
	c.settings.Door = c.settings.Door.CancelTransfer(c.me.Seat)
	return nil
}

// TakeTransfer uses a link, and moves its seat to the caller's browser.
type TakeTransfer struct {
	Token   string
	GivesUp game.Seat // the seat that the browser holds already, to show that it was warned
}

func (TakeTransfer) rule() rule { return rule{who: forAnyone} }

func (cmd TakeTransfer) apply(c *change) error {
	seat, err := c.settings.Door.TransferredSeat(cmd.Token, c.Now)
	if err != nil {
		return err
	}
	old := c.players.bySeat(seat).Session
	switch {
	case old == c.session():
		return nil // opened on the device that made it
	case c.me != nil && c.notPlaying() && c.me.Seat != cmd.GivesUp:
		return ErrWouldLoseSeat.With(game.Details{Name: c.me.Name})
	case c.running() && c.settings.Door.Barred(c.session(), c.settings.Door.Browser(old).Side):
		return access.ErrSeenOther
	}
	c.settings.FormerHosts = c.settings.FormerHosts.moved(old, c.session())
	c.carryDailyTries(old)
	err = c.seatBrowser(seat, c.session(), access.SeatMoved)
	// It is the same person, so the new browser knows all that the old one did.
	knew := c.settings.Door.Browser(old)
	c.settings.Door = c.settings.Door.Saw(c.session(), knew.Side, knew.Seen).Edit(c.session(), func(b *access.Browser) { b.KeptOut = false })
	return err
}
