package handlers

import (
	"bytes"
	"errors"
	"net/http"

	"hushword/handlers/stream"
	"hushword/internal/live"
	"hushword/internal/quota"
)

// viewTagHeader holds the tag of a polled view. It is not an ETag, since proxies rewrite and drop those.
const viewTagHeader = "Hushword-View"

// updateRoutes keep a room's open page up to date, by a stream or by polling.
type updateRoutes struct {
	finder   roomFinder
	roomPage roomPage
	hub      *stream.Hub
	polls    *stream.Polls

	memberStreams, publicStreams *quota.Pool
}

func (g updateRoutes) register(r router) {
	for _, page := range []string{"/r/:code", "/r/:code/tv"} {
		r.add(page+"/events", rateLimited(g.events), http.MethodGet)
		r.add(page+"/view", rateLimited(g.poll), http.MethodGet)
	}
}

func (g updateRoutes) events(c *request) error {
	r, err := g.finder.inPath(c)
	if errors.Is(err, live.ErrNoRoom) && c.fromHTMX() {
		return sendRoomGone(c)
	}
	if err != nil {
		return err
	}
	pool := g.publicStreams
	if r.Has(c.viewingAs()) {
		pool = g.memberStreams
	}
	return g.hub.Serve(c.Response().Writer, c.Request(), g.roomPage.viewer(c, r), pool, c.address)
}

// sendRoomGone tells an open page in one event that its room is gone, because htmx would retry an error status for ever.
func sendRoomGone(c *request) error {
	event := bytes.NewBufferString("data: ")
	if err := c.language().Render(event, "gone", nil); err != nil {
		return err
	}
	event.WriteString("\n\n")
	return c.Blob(http.StatusOK, "text/event-stream", event.Bytes())
}

// poll gives a page whose stream is silent its whole view, or no content if it shows that already.
func (g updateRoutes) poll(c *request) error {
	r, err := g.finder.inPath(c)
	if errors.Is(err, live.ErrNoRoom) && c.fromHTMX() {
		c.Response().Header().Set(viewTagHeader, "gone")
		return c.render(http.StatusOK, "gone", nil)
	}
	if err != nil {
		return err
	}
	if !c.inBackground() {
		r.Touch(c.viewingAs())
	}
	viewer := g.roomPage.viewer(c, r)
	answer, err := g.polls.Poll(&viewer, c.QueryParam("shown"))
	if err != nil {
		return err
	}
	rememberSeen(c, &viewer, answer.Seen, g.roomPage.rooms.Now())
	c.Response().Header().Set(viewTagHeader, answer.Tag)
	if answer.HTML == "" {
		return c.NoContent(http.StatusNoContent)
	}
	return c.render(http.StatusOK, "view", answer.HTML)
}
