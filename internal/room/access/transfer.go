package access

import (
	"encoding/hex"
	"math/rand/v2"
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
	sum := owner.Secret(t.Nonce)
	return hex.EncodeToString(sum[:16])
}

// TransferToken returns the token of the link that carries an owner's seat, or nothing if this device has made no link.
func (d Door) TransferToken(seat game.Seat, owner Caller) string {
	if t := game.Find(d.Transfers, func(t transfer) bool { return t.Seat == seat }); t.Seat != "" && t.Hash == digest(t.token(owner)) {
		return t.token(owner)
	}
	return ""
}

// OfferTransfer makes a link for an owner's seat, unless this device has one. It replaces that of another device.
func (d Door) OfferTransfer(seat game.Seat, owner Caller, now time.Time, rng *rand.Rand) Door {
	if d.TransferToken(seat, owner) != "" {
		return d
	}
	nonce := strconv.FormatUint(rng.Uint64(), 36) + strconv.FormatUint(rng.Uint64(), 36)
	t := transfer{Seat: seat, Nonce: nonce, Expires: now.Add(transferLasts).UTC()}
	t.Hash = digest(t.token(owner))
	d.Transfers = game.Append(d.CancelTransfer(seat).Transfers, t)
	return d
}

// CancelTransfer withdraws a seat's link.
func (d Door) CancelTransfer(seat game.Seat) Door {
	d.Transfers = game.Without(d.Transfers, func(t transfer) bool { return t.Seat == seat })
	return d
}

// TransferredSeat returns the seat that a link's token carries, or ErrNoTransfer. It uses nothing up.
func (d Door) TransferredSeat(token string, now time.Time) (game.Seat, error) {
	hash := digest(token)
	if t := game.Find(d.Transfers, func(t transfer) bool { return t.Hash == hash && !passed(t.Expires, now) }); t.Seat != "" {
		return t.Seat, nil
	}
	return "", ErrNoTransfer
}
