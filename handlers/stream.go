package handlers

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/r3labs/sse/v2"

	"hushword/internal/live"
	"hushword/internal/quota"
	"hushword/internal/room/access"
	"hushword/views"
)

// stream is one connection's private r3labs stream. It is also the writer that
// the library writes to, which is how it learns that a push has gone out.
type stream struct {
	viewer
	wire     *wire
	hub      *hub
	name     string
	listener live.Listener
	place    *quota.Place
	end      context.CancelFunc

	// These belong to the one push that is under way.
	screen       views.Screen
	html, framed *bytes.Buffer

	// These are guarded by hub.mu.
	busy, dirty, pingDue bool
	flushed              time.Time
}

func (s *Server) events(c echo.Context) error {
	var who access.Caller
	if !onTV(c) {
		who = caller(c)
	}
	r, err := s.find(c, pathCode(c), who)
	if errors.Is(err, live.ErrNoRoom) && fromHTMX(c) {
		return s.endForGood(c)
	}
	if err != nil {
		return err
	}
	ctx, end := context.WithCancel(context.Background())
	st := &stream{viewer: s.viewer(c, r, who), hub: s.streams, end: end, busy: true}
	st.listener = live.Listener{Caller: who, Address: s.address(c.Request()), TV: st.tv, Wake: func() { st.hub.wake(st) }, Drop: end}
	if err := s.listen(st); err != nil {
		end()
		return err
	}

	w := c.Response().Writer
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store, no-transform")
	w.Header().Set("X-Accel-Buffering", "no")
	c.Response().Committed = true
	st.wire = newWire(w)
	if !st.wire.taken() {
		defer context.AfterFunc(c.Request().Context(), end)()
		st.serve(ctx)
		return nil
	}
	context.AfterFunc(ctx, st.wire.close)
	go st.serve(ctx)
	go func() {
		st.wire.awaitHangUp()
		end()
	}()
	return nil
}

// listen finds the stream a place on the server and in its room.
func (s *Server) listen(st *stream) (err error) {
	pool := &s.limits.publicStreams
	if st.room.Has(st.caller) {
		pool = &s.limits.streams
	}
	st.place, err = pool.Take(st.listener.Address, st.end)
	if err != nil {
		return live.NoPlace(err, time.Minute)
	}
	err = st.room.Listen(&st.listener)
	if err != nil {
		st.place.Release()
		return err
	}
	if st.origin != nil {
		_ = st.origin.Listen(&st.listener) // Without it, the learner's next heartbeat calls them back.
	}
	return nil
}

func isStream(c echo.Context) bool { return strings.HasSuffix(c.Path(), "/events") }

// serve returns when the stream has ended.
func (st *stream) serve(ctx context.Context) {
	defer st.end()
	defer st.place.Release()
	defer st.room.Unlisten(&st.listener)
	if st.origin != nil {
		defer st.origin.Unlisten(&st.listener)
	}
	st.name = strconv.FormatUint(st.hub.add(st), 36)
	defer st.hub.remove(st)

	// The library lets a request name any stream, so it gets a request of our own making.
	// Removing a stream before ServeHTTP has returned would leak its goroutines.
	st.hub.sse.CreateStream(st.name)
	defer st.hub.sse.RemoveStream(st.name)
	st.hub.sse.ServeHTTP(st, (&http.Request{URL: &url.URL{RawQuery: "stream=" + st.name}}).WithContext(ctx))
}

// endForGood tells an open page that its room is gone. htmx would retry an error for ever.
func (s *Server) endForGood(c echo.Context) error {
	event := bytes.NewBufferString("data: ")
	if err := s.language(c).Render(event, "gone", nil); err != nil {
		return err
	}
	event.WriteString("\n\n")
	return c.Blob(http.StatusOK, "text/event-stream", event.Bytes())
}

// push renders the latest view and publishes what changed. Publishing cannot
// block, because nothing else of this stream's is under way.
func (st *stream) push(renderer *views.Renderer) {
	defer func() {
		if p := recover(); p != nil {
			st.hub.log.Error("panic in a push", "panic", p)
			st.end()
		}
	}()
	if st.room.Closed() {
		st.end()
		return
	}
	out := newBuffer()
	if err := renderer.Update(out, &st.screen, st.view()); err != nil {
		st.hub.log.Error("cannot render a push", "error", err)
		st.end()
		return
	}
	switch {
	case out.Len() > 0:
		st.html = out
		st.hub.sse.Publish(st.name, &sse.Event{Data: out.Bytes()})
		return
	case st.hub.wantsPing(st):
		// The library ends a stream at an event with no data.
		st.hub.sse.Publish(st.name, &sse.Event{Event: []byte("ping"), Data: []byte("1")})
	default:
		st.hub.idle(st, false)
	}
	buffers.Put(out)
}

// Header and WriteHeader take what the library sets, and drop it: the handler has set its own.
func (*stream) Header() http.Header { return http.Header{} }
func (*stream) WriteHeader(int)     {}

// Write gathers the pieces of an event, so that it leaves in one packet.
func (st *stream) Write(p []byte) (int, error) {
	if st.framed == nil {
		st.framed = newBuffer()
	}
	return st.framed.Write(p)
}

// Flush drops a client that does not read. The library ignores write errors.
func (st *stream) Flush() {
	var event []byte
	if st.framed != nil {
		event = st.framed.Bytes()
	}
	if err := st.wire.send(event, time.Now().Add(st.hub.writeTimeout)); err != nil {
		st.end()
		return
	}
	for _, used := range [...]*bytes.Buffer{st.html, st.framed} {
		if used != nil {
			buffers.Put(used)
		}
	}
	st.html, st.framed = nil, nil
	st.hub.idle(st, true)
}
