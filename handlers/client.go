package handlers

import (
	"cmp"
	"crypto/rand"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"hushword/internal/quota"
	"hushword/internal/room/access"
	"hushword/views"
)

const (
	sessionCookie  = "hushword"
	languageCookie = "hushword_language"
	veilCookie     = "hushword_veil" // set by the page's script

	cookieSeconds = 400 * 24 * 60 * 60 // the most that browsers allow
	tokenLength   = 26                 // of rand.Text
)

func cookie(c echo.Context, name string) string {
	found, err := c.Cookie(name)
	if err != nil {
		return ""
	}
	return found.Value
}

// setCookie leaves the final slash off a sub-path. A browser would not send the
// cookie to "/games" otherwise, and would be given a new one in its place.
func (s *Server) setCookie(c echo.Context, name, value string) {
	c.SetCookie(&http.Cookie{ //nolint:gosec // Secure would lose the cookie on a home network's plain HTTP.
		Name: name, Value: value, Path: cmp.Or(s.base, "/"), MaxAge: cookieSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.secure(c.Request()),
	})
}

func sessionToken(c echo.Context) string {
	if token := cookie(c, sessionCookie); len(token) >= tokenLength && len(token) <= 2*tokenLength {
		return token
	}
	return ""
}

// caller returns who is asking, which is nobody without a cookie.
func caller(c echo.Context) access.Caller {
	if token := sessionToken(c); token != "" {
		return access.NewCaller(token)
	}
	return access.Caller{}
}

// identify is caller, but gives a new browser its cookie and renews an old one's.
// Pages with a form do it, so that both posts of a double tap come from one session.
func (s *Server) identify(c echo.Context) access.Caller {
	if who, done := c.Get(sessionCookie).(access.Caller); done {
		return who
	}
	token := sessionToken(c)
	if token == "" {
		token = rand.Text()
	}
	s.setCookie(c, sessionCookie, token)
	who := access.NewCaller(token)
	c.Set(sessionCookie, who)
	return who
}

func (s *Server) language(c echo.Context) *views.Language {
	if chosen := s.views.Language(cookie(c, languageCookie)); chosen != nil {
		return chosen
	}
	return s.views.Match(c.Request().Header.Get("Accept-Language"))
}

func fromHTMX(c echo.Context) bool { return c.Request().Header.Get("Hx-Request") != "" }

func peer(r *http.Request) netip.Addr {
	addr, _ := netip.ParseAddrPort(r.RemoteAddr)
	return addr.Addr().Unmap().WithZone("")
}

func (s *Server) isProxy(addr netip.Addr) bool {
	return slices.ContainsFunc(s.Proxies, func(proxy netip.Prefix) bool { return proxy.Contains(addr) })
}

// forwarded returns a header's values if they come from a proxy that the host named.
func (s *Server) forwarded(r *http.Request, name string) []string {
	if len(s.Proxies) == 0 || !s.isProxy(peer(r)) {
		return nil
	}
	return strings.FieldsFunc(strings.Join(r.Header.Values(name), ","), func(c rune) bool { return c == ',' || c == ' ' })
}

// address returns what limits are counted against: the nearest hop that is not
// a trusted proxy.
func (s *Server) address(r *http.Request) netip.Addr {
	addr := peer(r)
	for _, hop := range slices.Backward(s.forwarded(r, "X-Forwarded-For")) {
		next, err := parseHop(hop)
		if err != nil || !s.isProxy(addr) {
			break
		}
		addr = next.Unmap().WithZone("")
	}
	return quota.AddressOf(addr)
}

// parseHop allows for the port that some proxies add.
func parseHop(hop string) (netip.Addr, error) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr(), nil
	}
	return netip.ParseAddr(hop)
}
