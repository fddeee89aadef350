package access

import (
	"crypto/sha256"
	"encoding/base64"
	"strings"
)

// Session identifies a person. It is the hash of a cookie, which is itself never stored.
type Session string

// Caller is the browser behind a request. The zero Caller is nobody.
type Caller struct {
	token      string
	session    Session
	invitation string // the token that the browser holds for the room that it is asking of
}

// NewCaller returns the caller that holds this cookie.
func NewCaller(token string) Caller { return Caller{token: token, session: Session(digest(token))} }

// Session identifies the caller, and is empty for nobody.
func (c Caller) Session() Session { return c.session }

// As returns the same browser, acting as a person whose device it is.
func (c Caller) As(person Session) Caller {
	c.session = person
	return c
}

// Device is the hash of the browser's own cookie, whoever it acts as.
func (c Caller) Device() string { return digest(c.token) }

// Sign returns a key that is this person's alone for these parts, and the same on all of their devices.
func (c Caller) Sign(parts ...string) string {
	return digest(append([]string{string(c.session)}, parts...)...)
}

// Secret returns what only the holder of the cookie can work out from a nonce.
func (c Caller) Secret(nonce string) [sha256.Size]byte {
	return sha256.Sum256([]byte(c.token + "\x00" + nonce))
}

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return base64.RawURLEncoding.EncodeToString(sum[:24])
}
