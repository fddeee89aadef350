package handlers

import (
	"errors"
	"hash/maphash"
	"net/http"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"hushword/internal/live"
	"hushword/internal/room/access"
	"hushword/views"
)

// viewHeader holds a view's tag. It is not an ETag, since proxies rewrite and drop those.
const viewHeader = "Hushword-View"

func (s *Server) routePolls() {
	s.echo.GET("/r/:code/view", s.poll, s.limited)
	s.echo.GET("/r/:code/tv/view", s.poll, s.limited)
}

// poll gives a page whose stream is silent what the stream would begin with.
// A page that shows it already gets no content, and while the room is unchanged its view is not even built.
func (s *Server) poll(c echo.Context) error {
	var who access.Caller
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
	viewer, shown := s.viewer(c, r, who), c.QueryParam("shown")
	revision := viewer.revision() // It is read before the view, so a change in between makes the next poll look again.
	if s.tags.unchanged(viewer, revision, shown) {
		s.noteSeen(c, viewer, viewer.seen)
		return stillShown(c, shown)
	}
	view, renderer := viewer.view(), new(views.Renderer)
	s.noteSeen(c, viewer, view.Seen)
	tag := renderer.Tag(view)
	s.tags.note(viewer, revision, tag)
	if tag == shown {
		return stillShown(c, shown)
	}
	drawn, err := renderer.Whole(view)
	if err != nil {
		return err
	}
	c.Response().Header().Set(viewHeader, tag)
	return s.render(c, http.StatusOK, "view", drawn.HTML)
}

func stillShown(c echo.Context, tag string) error {
	c.Response().Header().Set(viewHeader, tag)
	return c.NoContent(http.StatusNoContent)
}

// viewTags remembers the tag that each polling viewer's view had at a revision of its room.
// The revision itself is never sent, because it also changes with moves that the viewer may not know of.
type viewTags struct {
	seed   maphash.Seed
	latest *lru.Cache[uint64, tagAt] // by a hash of the viewer, which keeps no room in memory
}

type tagAt struct {
	revision uint64
	tag      string
}

func newViewTags() *viewTags {
	const viewers = 20_000
	latest, _ := lru.New[uint64, tagAt](viewers) // The size is valid.
	return &viewTags{maphash.MakeSeed(), latest}
}

func (t *viewTags) note(v viewer, revision uint64, tag string) {
	t.latest.Add(maphash.Comparable(t.seed, v), tagAt{revision, tag})
}

func (t *viewTags) unchanged(v viewer, revision uint64, tag string) bool {
	noted, ok := t.latest.Get(maphash.Comparable(t.seed, v))
	return ok && noted == tagAt{revision, tag}
}
