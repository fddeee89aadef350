package rooms

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	mathrand "math/rand/v2"
	"strconv"
	"strings"
)

// Session is the hash of a browser's cookie. The cookie itself is never stored.
type Session string

// Caller is the browser behind a request. The zero Caller is nobody.
type Caller struct {
	token   string
	session Session
}

// NewCaller returns the caller that holds this cookie.
func NewCaller(token string) Caller { return Caller{token, Session(digest(token))} }

// Session identifies the caller, and is empty for nobody.
func (c Caller) Session() Session { return c.session }

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return base64.RawURLEncoding.EncodeToString(sum[:24])
}

// cryptoSource makes every deal and code as unguessable as crypto/rand.
type cryptoSource struct{}

func (cryptoSource) Uint64() uint64 {
	var b [8]byte
	_, _ = rand.Read(b[:]) // documented never to fail
	return binary.LittleEndian.Uint64(b[:])
}

func newNonce(rng *mathrand.Rand) string {
	return strconv.FormatUint(rng.Uint64(), 36) + strconv.FormatUint(rng.Uint64(), 36)
}
