package handlers

import (
	"net/http"

	"hushword/handlers/guard"
	"hushword/internal/live"
	"hushword/internal/quota"
	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/views"
)

// qrRoutes draw a room's link as a QR code.
type qrRoutes struct {
	rooms    *live.Rooms
	drawings *guard.Rate[quota.Address]
	work     *guard.WorkQueue
}

func (g qrRoutes) register(r router) { r.get("/r/:code/qr.svg", g.draw) }

// draw accepts any well-formed code, so it tells nobody which rooms exist. The picture carries a named room's invitation
// only for a browser whose page does. That page has just brought the room into memory.
func (g qrRoutes) draw(c *request) error {
	code := c.Param("code")
	if !room.WellFormed(code) {
		return errNoPage
	}
	if err := g.drawings.Take(c.address); err != nil {
		return err
	}
	var invitation access.Invitation
	if r := g.rooms.InMemory(code); r != nil {
		invitation = r.State().InvitationFor(c.caller.Holding(c.invitation()), c.QueryParams().Has("tv"))
	}
	var qr views.QR
	err := g.work.Do(c.ctx(), c.address, func() (err error) {
		if qr, err = views.NewQR(c.site.views.Address(c.origin(), code).Inviting(invitation).Link); err != nil {
			return errNoPage // The address is too long to draw.
		}
		return nil
	})
	if err != nil {
		return err
	}
	if invitation.Token == "" {
		c.Response().Header().Set("Cache-Control", "private, max-age=3600")
	}
	return c.renderAs("image/svg+xml", http.StatusOK, "qr", qr)
}
