package handlers

import (
	"net/http"
	"net/url"

	"hushword/internal/live"
	"hushword/views"
)

// roomRoutes serve a room's page, its forms and its heartbeat.
type roomRoutes struct {
	rooms    *live.Rooms
	finder   roomFinder
	commands commands
	homePage homePage
	roomPage roomPage
}

func (g roomRoutes) register(r router) {
	r.get("/r/:code", g.show)
	r.get("/r/:code/tv", g.show)
	r.get("/r/:code/move/:token", g.confirmTransfer)
	r.get("/r/:code/invite/:invitation", g.openInvitation)
	r.post("/r/:code/"+beatAction, g.heartbeat)
	r.post("/r/:code/:action", g.act)
	r.getUnlimited("/r/:code/:action", backToRoom)
}

// backToRoom answers someone who opens the address of a room's form, which a refused post leaves in the browser.
func backToRoom(c *request) error { return c.redirect("/r/" + url.PathEscape(c.Param("code"))) }

func (g roomRoutes) show(c *request) error {
	if !c.onTV() {
		c.identify()
	}
	r, err := g.finder.inPath(c)
	if err != nil {
		return g.homePage.refuseRoom(c, nil, err)
	}
	if r.State().Title() != "" {
		c.identify() // A television is known by its cookie once a member has let it in.
	}
	r.Touch(c.viewingAs())
	if path := leaveLessonFor(c, r, g.rooms); path != "" {
		return c.redirect(path)
	}
	return g.roomPage.show(c, r, http.StatusOK, nil)
}

// act takes every form of a room but those that set its word list.
func (g roomRoutes) act(c *request) error {
	action := c.Param("action")
	if action == "join" || action == "claim" || action == "move" || action == televiseAction { // A new browser can get in by these.
		c.identify()
	}
	fields, err := c.readForm()
	r, findErr := g.finder.find(c, c.roomCode(), fields.Get("token"))
	if findErr != nil {
		return g.homePage.refuseRoom(c, fields, findErr)
	}
	if err == nil {
		err = g.commands.submit(c, r, action, fields)
	}
	return g.roomPage.answer(c, r, action, fields, err)
}

func (g roomRoutes) heartbeat(c *request) error {
	r, err := g.finder.inPath(c)
	if err != nil {
		return err
	}
	r.Beat(c.caller)
	if path := leaveLessonFor(c, r, g.rooms); path != "" && c.fromHTMX() {
		return c.redirect(path)
	}
	return c.NoContent(http.StatusNoContent)
}

// confirmTransfer asks whether to move a seat to this browser. Opening the
// link must not move the seat, because chat apps open links to preview them.
func (g roomRoutes) confirmTransfer(c *request) error {
	caller, token := c.identify(), c.Param("token")
	r, err := g.finder.find(c, c.roomCode(), token)
	if err != nil {
		return g.homePage.refuseRoom(c, nil, err)
	}
	owner, err := r.State().PeekTransfer(token, g.rooms.Now())
	if err != nil {
		return err
	}
	page := c.page(views.Say("move.title"), "/r/"+r.Code()+"/move/"+token)
	move := views.TransferPage{Page: page, Code: r.Code(), Name: owner.Name, Token: token}
	if you := r.State().Observe(caller).You; you.Seat != owner.Seat {
		move.GivesUp = you
	}
	return c.render(http.StatusOK, "transfer-page", move)
}
