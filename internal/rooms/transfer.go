package rooms

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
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

// ErrNoTransfer says that a link is mistyped, used or out of date.
var ErrNoTransfer = game.Refuse(game.NotFound, "refuse.link-used")

// token is hexadecimal, because chat apps cut punctuation off the end of a link.
func (t transfer) token(owner Caller) string {
	sum := sha256.Sum256([]byte(owner.token + "\x00" + t.Nonce))
	return hex.EncodeToString(sum[:16])
}

func (s *state) transferOf(seat game.Seat) (transfer, bool) {
	i := slices.IndexFunc(s.Transfers, func(t transfer) bool { return t.Seat == seat })
	if i < 0 {
		return transfer{}, false
	}
	return s.Transfers[i], true
}

// owner returns the player whose seat a token carries, or nil.
func (s *state) owner(token string, now time.Time) *player {
	hash := digest(token)
	for _, t := range s.Transfers {
		if t.Hash == hash && now.Before(t.Expires) {
			return s.bySeat(t.Seat)
		}
	}
	return nil
}

// PeekTransfer returns the name on the seat that a token carries, and uses nothing up.
func (r *Room) PeekTransfer(token string) (name string, err error) {
	if p := r.state.Load().owner(token, r.rooms.Now()); p != nil {
		return p.name, nil
	}
	return "", ErrNoTransfer
}

func (c *change) offerTransfer() error {
	c.settleClaims()
	if _, shown := c.transferOf(c.me.seat); shown {
		return nil
	}
	t := transfer{Seat: c.me.seat, Nonce: newNonce(c.room.rooms.rng), Expires: c.now.Add(transferLasts).UTC()}
	t.Hash = digest(t.token(c.caller))
	c.Transfers = game.Append(c.Transfers, t)
	return nil
}

func (c *change) cancelTransfer() error {
	c.Transfers = without(c.Transfers, func(t transfer) bool { return t.Seat == c.me.seat })
	return nil
}

func (c *change) takeTransfer() error {
	p := c.owner(c.fields.Get("token"), c.now)
	switch p {
	case nil:
		return ErrNoTransfer
	case c.me:
		return nil // opened on the device that made it
	}
	// It is the same person, so the new browser knows all that the old one did.
	carried, own := c.knowledge(p), c.trace(c.caller.session)
	if c.barred(own.Session, carried.Side) {
		return errBarred
	}
	if err := c.seatBrowser(p.seat, own.Session, "notice.moved"); err != nil {
		return err
	}
	c.setTrace(trace{Session: own.Session, Side: max(own.Side, carried.Side), Seen: max(own.Seen, carried.Seen)})
	return nil
}
