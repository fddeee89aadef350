package handlers

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"hushword/internal/room"
	"hushword/internal/room/access"
	"hushword/views"
)

// tune is the short way onto a television, which is typed with a remote control: /tv, and then the room's code.
func (s *Server) tune(c echo.Context) error {
	page := views.Tuner{Page: s.page(c, views.Say("tv.title"), "/tv"), Form: views.Form{Name: "tv", Lasting: true}}
	typed := cmp.Or(c.Param("code"), c.QueryParam("code"))
	if typed == "" && !c.QueryParams().Has("code") {
		return s.render(c, http.StatusOK, "tuner", page)
	}
	code, err := room.ReadCode(typed), error(errNoCode)
	if code != "" {
		_, err = s.find(c, code, access.Caller{})
	}
	if err == nil {
		return s.redirect(c, "/r/"+code+"/tv")
	}
	complaint, status := s.explain(c, err)
	complaint.Field = "code"
	page.Form.Problem = &views.Problem{Complaint: complaint, Typed: url.Values{"code": {typed}}}
	return s.render(c, status, "tuner", page)
}
