package handlers

import (
	"cmp"
	"context"
	"crypto/rand"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"hushword/internal/quota"
	"hushword/internal/room"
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

// request is one HTTP request: who sent it, and the ways to answer it. It knows nothing of rooms.
type request struct {
	echo.Context
	site    *site
	address quota.Address // what the client's limits count against

	token      string        // of the session cookie that came with the request, or empty
	caller     access.Caller // who is asking, once recognize has run; nobody without a cookie, until identify is called
	identified bool
}

func newRequest(ctx echo.Context, site *site) *request {
	c := &request{Context: ctx, site: site, address: site.guard.Proxies.ClientAddress(ctx.Request())}
	if token := c.cookie(sessionCookie); len(token) >= tokenLength && len(token) <= 2*tokenLength {
		c.token = token
	}
	return c
}

// recognize finds out which person the cookie's browser is. Routes that need no caller are spared it.
func (c *request) recognize() (err error) {
	if c.token != "" {
		c.caller, err = c.site.people.Resolve(c.ctx(), access.NewCaller(c.token))
	}
	return err
}

// identify returns the caller, after giving a new browser its cookie or renewing an old one's.
// Pages with a form call it, so that both posts of a double tap come from one session.
func (c *request) identify() access.Caller {
	if !c.identified {
		token := c.token
		if token == "" {
			token = rand.Text()
			c.caller = access.NewCaller(token)
		} else {
			c.site.people.NoteVisit(c.caller) // A person's record lasts from their cookies' renewal, and so no longer than they do.
		}
		c.setCookie(sessionCookie, token)
		c.identified = true
	}
	return c.caller
}

func (c *request) cookie(name string) string {
	found, err := c.Cookie(name)
	if err != nil {
		return ""
	}
	return found.Value
}

// setCookie sets a lasting cookie for the whole site. Its path has no final slash,
// because a browser would not send a cookie for "/games/" to "/games".
func (c *request) setCookie(name, value string) {
	c.SetCookie(&http.Cookie{ //nolint:gosec // Secure would lose the cookie on a home network's plain HTTP.
		Name: name, Value: value, Path: cmp.Or(c.site.base, "/"), MaxAge: cookieSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: c.secure(),
	})
}

// clearCookie deletes the cookie that was set for a path, which is given without the base.
func (c *request) clearCookie(name, path string) {
	c.SetCookie(&http.Cookie{Name: name, Path: c.site.base + path, MaxAge: -1}) //nolint:gosec // It has no value to protect.
}

func (c *request) language() *views.Language {
	if chosen := c.site.views.Language(c.cookie(languageCookie)); chosen != nil {
		return chosen
	}
	return c.site.views.Match(c.Request().Header.Get("Accept-Language"))
}

func (c *request) ctx() context.Context { return c.Request().Context() }

// uncancelledCtx is for reading what a refusal's page shows. A form that
// arrived too slowly has cancelled its request, and still needs that page.
func (c *request) uncancelledCtx() context.Context { return context.WithoutCancel(c.ctx()) }

// origin returns the scheme and host for links that other people will open.
func (c *request) origin() string { return c.site.guard.Origins.Public(c.Request()) }
func (c *request) secure() bool   { return c.site.guard.Origins.Secure(c.Request()) }

func (c *request) fromHTMX() bool { return c.Request().Header.Get("Hx-Request") != "" }
func (c *request) onTV() bool     { return strings.HasPrefix(c.Path(), "/r/:code/tv") }
func (c *request) isStream() bool { return strings.HasSuffix(c.Path(), "/events") }
func (c *request) isPoll() bool   { return strings.HasSuffix(c.Path(), "/view") }

// inBackground reports whether a poll comes from a hidden tab, which asks only to keep its title right.
func (c *request) inBackground() bool { return c.QueryParam("unseen") != "" }

// roomCode returns the code in the request's path.
func (c *request) roomCode() string { return room.ReadCode(c.Param("code")) }

// viewingAs returns whose view of a room the request gets. A television gets the public one, even if its browser has a seat.
func (c *request) viewingAs() access.Caller {
	if c.onTV() {
		return access.Caller{}
	}
	return c.caller
}
