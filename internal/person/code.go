package person

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"math/big"
	"strings"
	"time"
	"unicode"

	"hushword/db"
	"hushword/internal/room/access"
	"hushword/internal/text"
)

const (
	// CodeLasts is how long a link code can be used.
	CodeLasts = 5 * time.Minute

	// Without vowels a code spells no word, and holds no O or I to take for a digit. There are 20^10 codes, or 43 bits.
	codeLetters = "BCDFGHJKLMNPQRSTVWXZ"
	codeLength  = 10
)

// codeFrom derives a code from a cookie, so that the device that offers it can show it again while the database holds only its hash.
func codeFrom(caller access.Caller, nonce string) string {
	secret := caller.Secret(nonce)
	rest, digit, base := new(big.Int).SetBytes(secret[:]), new(big.Int), big.NewInt(int64(len(codeLetters)))
	code := make([]byte, codeLength)
	for i := range code {
		rest.DivMod(rest, base, digit)
		code[i] = codeLetters[digit.Int64()]
	}
	return string(code)
}

// ReadCode returns a typed code in capitals, without the spaces or dashes between its groups.
func ReadCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, text.Narrow(typed))
}

func hashOf(code string) string {
	sum := sha256.Sum256([]byte(code))
	return hex.EncodeToString(sum[:])
}

// OfferLink makes a code with which another browser can become this person. It replaces the browser's last.
func (p *People) OfferLink(b Browser) error {
	nonce := rand.Text()
	row := db.PutLinkCodeParams{Device: b.Device(), Nonce: nonce, Hash: hashOf(codeFrom(b.Caller, nonce)), ExpiresAt: p.rooms.Now().Add(CodeLasts).Unix()}
	return p.Store(b, func(ctx context.Context, q *db.Queries) error {
		if err := roomForDevice(ctx, q, b.Session()); err != nil {
			return err
		}
		return q.PutLinkCode(ctx, row)
	})
}

// Offer is a browser's link code. It is zero if there is none, or it has run out.
type Offer struct {
	Code string // empty once it is used
	Used bool
}

// Offered returns the code that the caller's browser has made.
func (p *People) Offered(ctx context.Context, caller access.Caller) (Offer, error) {
	row, err := p.read.GetLinkCodeOfDevice(ctx, db.GetLinkCodeOfDeviceParams{Device: caller.Device(), ExpiresAt: p.rooms.Now().Unix()})
	if ok, err := found(err); !ok {
		return Offer{}, err
	}
	if row.UsedBy != "" {
		return Offer{Used: true}, nil
	}
	return Offer{Code: codeFrom(caller, row.Nonce)}, nil
}

// findCode returns a code that has not run out, and that no other browser has used.
func (p *People) findCode(ctx context.Context, caller access.Caller, typed string) (db.GetLinkCodeRow, error) {
	code := ReadCode(typed)
	if code == "" {
		return db.GetLinkCodeRow{}, ErrNoCode
	}
	row, err := p.read.GetLinkCode(ctx, db.GetLinkCodeParams{Hash: hashOf(code), ExpiresAt: p.rooms.Now().Unix()})
	ok, err := found(err)
	repeated := row.UsedBy == caller.Device() && row.Person == string(caller.Session())
	if err == nil && (!ok || row.UsedBy != "" && !repeated) {
		err = ErrWrongCode
	}
	return row, err
}
