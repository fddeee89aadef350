package room

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"time"

	"hushword/internal/game"
)

const transferLasts = 5 * time.Minute

// transfer is a one-use link that carries a seat to another device. The link's
// token is derived from the owner's cookie and the nonce, so the owner's page
// can show it again while the database holds only its hash.
type transfer struct {
	Seat    game.Seat `json:"seat"`
	Nonce   string    `json:"nonce"`
	Hash    string    `json:"hash"`
	Expires time.Time `json:"expires"`
}

// token is hexadecimal, because chat apps cut punctuation off the end of a link.
func (t transfer) token(owner Caller) string {
	sum := sha256.Sum256([]byte(owner.token + "\x00" + t.Nonce))
	return hex.EncodeToString(sum[:16])
}

func (s *State) transferOf(seat game.Seat) (transfer, bool) {
	i := slices.IndexFunc(s.settings.Transfers, func(t transfer) bool { return t.Seat == seat })
	if i < 0 {
		return transfer{}, false
	}
	return s.settings.Transfers[i], true
}

// owner returns the player whose seat a token carries, or nil.
func (s *State) owner(token string, now time.Time) *Player {
	hash := digest(token)
	for _, t := range s.settings.Transfers {
		if t.Hash == hash && now.Before(t.Expires) {
			return s.bySeat(t.Seat)
		}
	}
	return nil
}

// PeekTransfer returns whose seat a token carries, and uses nothing up.
func (s *State) PeekTransfer(token string, now time.Time) (Person, error) {
	if p := s.owner(token, now); p != nil {
		return s.people.Get(p.Seat), nil
	}
	return Person{}, ErrNoTransfer
}

// OfferTransfer makes a link that carries the caller's seat to another device.
type OfferTransfer struct{}

func (OfferTransfer) rule() rule { return rule{who: forPlayers, when: always} }

func (OfferTransfer) apply(c *change) error {
	c.settleTransfers()
	if _, shown := c.transferOf(c.me.Seat); shown {
		return nil
	}
	nonce := strconv.FormatUint(c.Rand.Uint64(), 36) + strconv.FormatUint(c.Rand.Uint64(), 36)
	t := transfer{Seat: c.me.Seat, Nonce: nonce, Expires: c.Now.Add(transferLasts).UTC()}
	t.Hash = digest(t.token(c.caller))
	c.settings.Transfers = game.Append(c.settings.Transfers, t)
	return nil
}

func (c *change) settleTransfers() {
	c.settings.Transfers = without(c.settings.Transfers, func(t transfer) bool { return !c.Now.Before(t.Expires) })
}

// CancelTransfer withdraws the caller's link.
type CancelTransfer struct{}

func (CancelTransfer) rule() rule { return rule{who: forPlayers, when: always} }

func (CancelTransfer) apply(c *change) error {
	c.settings.Transfers = without(c.settings.Transfers, func(t transfer) bool { return t.Seat == c.me.Seat })
	return nil
}

// TakeTransfer uses a link, and moves its seat to the caller's browser.
type TakeTransfer struct {
	Token   string
	GivesUp game.Seat // the seat that the browser holds already, to show that it was warned
}

func (TakeTransfer) rule() rule { return rule{who: forAnyone, when: always} }

func (cmd TakeTransfer) apply(c *change) error {
	p := c.owner(cmd.Token, c.Now)
	switch p {
	case nil:
		return ErrNoTransfer
	case c.me:
		return nil // opened on the device that made it
	}
	if c.me != nil && c.playing(c.me.Seat) == 0 && c.me.Seat != cmd.GivesUp {
		return ErrWouldLoseSeat.With(game.Details{Name: c.me.Name})
	}
	// It is the same person, so the new browser knows all that the old one did.
	carried, own := c.knowledge(p), c.browser(c.caller.session)
	if c.barred(own.Session, carried.Side) {
		return ErrSeenOther
	}
	c.followFormerHost(p.Session, own.Session)
	if err := c.seatBrowser(p.Seat, own.Session, SeatMoved); err != nil {
		return err
	}
	own = c.browser(own.Session)
	own.Side, own.Seen, own.KeptOut = max(own.Side, carried.Side), max(own.Seen, carried.Seen), false
	c.remember(own)
	return nil
}
