package access

import (
	"crypto/sha256"
	"encoding/base64"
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

// Sign returns a key that only this caller can make from these parts.
func (c Caller) Sign(parts ...string) string { return digest(append([]string{c.token}, parts...)...) }

func digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return base64.RawURLEncoding.EncodeToString(sum[:24])
}
