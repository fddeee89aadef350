package handlers

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"hushword/internal/live"
	"hushword/internal/room"
	"hushword/views"
)

// viewHeader holds a view's tag. It is not an ETag, since proxies rewrite and drop those.
const viewHeader = "Hushword-View"

func (s *Server) routePolls() {
	s.echo.GET("/r/:code/view", s.poll, s.limited)
	s.echo.GET("/r/:code/tv/view", s.poll, s.limited)
}

// poll gives a page whose stream is silent what the stream would begin with.
// A page that shows it already gets no content, and costs no rendering.
func (s *Server) poll(c echo.Context) error {
	var who room.Caller
	if !onTV(c) {
		who = caller(c)
	}
	r, err := s.find(c, pathCode(c), who)
	if errors.Is(err, live.ErrNoRoom) && fromHTMX(c) {
		c.Response().Header().Set(viewHeader, "gone")
		return s.render(c, http.StatusOK, "gone", nil)
	}
	if err != nil {
		return err
	}
	if c.QueryParam("unseen") == "" { // A tab in the background asks only so that its title is right.
		r.Touch(who)
	}
	viewer, renderer := s.viewer(c, r, who), new(views.Renderer)
	view := viewer.view()
	tag := renderer.Tag(view)
	if tag == c.QueryParam("shown") {
		c.Response().Header().Set(viewHeader, tag)
		return c.NoContent(http.StatusNoContent)
	}
	drawn, err := renderer.Whole(view)
	if err != nil {
		return err
	}
	c.Response().Header().Set(viewHeader, tag)
	return s.render(c, http.StatusOK, "view", drawn.HTML)
}
