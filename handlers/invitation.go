package handlers

import (
	"cmp"
	"net/http"
	"strings"

	"hushword/internal/room/access"
)

// invitationCookie holds the token of a named room's invitation, for that room's paths alone.
// So only the link itself has the token in its address, and no form, stream or reload does.
const invitationCookie = "hushword_invitation"

// invitation returns the token that came with the request, which may be wrong or empty.
func (c *request) invitation() string {
	kept := c.cookie(invitationCookie)
	token, _, _ := strings.Cut(kept, ".")
	if token != "" && kept != c.signedInvitation(token) {
		token = ""
	}
	return cmp.Or(c.Param("invitation"), token)
}

// signedInvitation ties the cookie to the person who opened the link, so that it lapses on a device that is signed out or forgotten.
func (c *request) signedInvitation(token string) string {
	return token + "." + c.caller.Sign("invitation", token)
}

// openInvitation shows the room's door. It keeps the link in the address bar, so that a chat app can pass it on to a real browser.
func (g roomRoutes) openInvitation(c *request) error {
	c.Response().Header().Set("Referrer-Policy", "strict-origin")
	c.identify()
	r, err := g.finder.inPath(c)
	if err != nil {
		return g.homePage.refuseRoom(c, nil, err)
	}
	switch state := r.State(); {
	case r.Has(c.caller), state.Title() == "":
		return c.redirect("/r/" + r.Code())
	case !state.IsInvitation(c.invitation()):
		return g.roomPage.refuse(c, r, "", nil, access.ErrOldInvitation)
	}
	c.SetCookie(&http.Cookie{ //nolint:gosec // Secure would lose the cookie on a home network's plain HTTP.
		Name: invitationCookie, Value: c.signedInvitation(c.invitation()), Path: c.site.base + "/r/" + r.Code(), MaxAge: cookieSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: c.secure(),
	})
	return g.roomPage.show(c, r, http.StatusOK, nil)
}
