package handlers

import (
	"cmp"
	"net/http"
	"net/url"

	"hushword/internal/room"
	"hushword/views"
)

// televisionRoutes are the short way onto a television, for typing with a remote control: /tv, and then the room's code.
type televisionRoutes struct{ finder roomFinder }

func (g televisionRoutes) register(r router) {
	r.get("/tv", g.enterCode)
	r.get("/tv/:code", g.enterCode)
}

func (g televisionRoutes) enterCode(c *request) error {
	page := views.TVCodePage{Page: c.page(views.Say("tv.title"), "/tv"), Form: views.Form{Name: "tv", FixedID: true}}
	typed := cmp.Or(c.Param("code"), c.QueryParam("code"))
	if typed == "" && !c.QueryParams().Has("code") {
		return c.render(http.StatusOK, "tv-code", page)
	}
	code, err := room.ReadCode(typed), error(errNoCode)
	if code != "" {
		_, err = g.finder.byCode(c, code)
	}
	if err == nil {
		return c.redirect("/r/" + code + "/tv")
	}
	status, problem := c.problem(err, "", url.Values{"code": {typed}})
	problem.Field, page.Form.Problem = "code", problem
	return c.render(status, "tv-code", page)
}
