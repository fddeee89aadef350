package handlers

import (
	"net/http"
	"net/url"
	"strings"

	"hushword/handlers/stream"
	"hushword/internal/live"
	"hushword/views"
)

// roomPage draws a room's page, and answers the forms on it.
type roomPage struct{ rooms *live.Rooms }

// viewer returns how this request sees a room. A feature that adds to the view has one line here.
func (p roomPage) viewer(c *request, r *live.Room) stream.Viewer {
	v := stream.Viewer{Viewpoint: stream.Viewpoint{
		Room: r, Caller: c.viewingAs(), Browser: c.caller, TV: c.onTV(),
		Address: c.site.views.Address(c.origin(), r.Code()), Language: c.language(),
	}}
	addAbsence(c, &v, p.rooms.Now())
	addLessonCallBack(c, &v, p.rooms)
	addDaily(c, &v, p.rooms)
	addPushOffers(c, &v)
	addKnownName(c, &v)
	return v
}

func (p roomPage) show(c *request, r *live.Room, status int, problem *views.Problem) error {
	v := p.viewer(c, r)
	view := v.View()
	view.Problem = problem
	drawn, err := view.Whole()
	if err != nil {
		return err
	}
	rememberSeen(c, &v, view.Seen, p.rooms.Now())
	page := c.page(views.Message{ID: "room.title", Word: view.Code}, "/r/"+view.Code)
	if title := view.Room.Title; title != "" {
		page.Title = views.Message{ID: "name-room.title", Name: title}
	}
	page.Alert = drawn.Alert
	page.Room = &views.RoomFrame{
		Code: view.Code, TV: v.TV, Mine: drawn.Mine, Veiled: !v.TV && c.cookie(veilCookie) != "",
		Refresh: drawn.Idle && (problem == nil || status == http.StatusConflict) && c.QueryParam("hold") == "",
	}
	if v.TV {
		page.Path += "/tv"
	}
	return c.render(status, "room", views.Room{Page: page, View: drawn.HTML})
}

// noRefreshQuery ends the address of a page without script whose reader has stopped it from reloading itself.
const noRefreshQuery = "?hold=1"

// answer tells the browser the result of one of the room's forms.
func (p roomPage) answer(c *request, r *live.Room, action string, fields url.Values, err error) error {
	switch {
	case err != nil:
		return p.refuse(c, r, action, fields, err)
	case action == televiseAction:
		return c.redirect("/r/" + r.Code() + "/tv")
	case c.fromHTMX() && action != "join":
		return c.NoContent(http.StatusNoContent) // The stream brings the result.
	case strings.HasSuffix(c.Request().Referer(), noRefreshQuery):
		return c.redirect("/r/" + r.Code() + noRefreshQuery)
	}
	return c.redirect("/r/" + r.Code())
}

// refuse answers a refused post with the room as it now stands, holding what was typed.
func (p roomPage) refuse(c *request, r *live.Room, action string, fields url.Values, err error) error {
	if c.fromHTMX() {
		return err
	}
	status, problem := c.problem(err, action, fields)
	return p.show(c, r, status, problem)
}
