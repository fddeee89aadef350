package handlers

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/r3labs/sse/v2"

	"hushword/internal/rooms"
	"hushword/views"
)

// stream is one connection's private r3labs stream. It is also the writer that
// the library writes to, which is how it learns that a push has gone out.
type stream struct {
	http.ResponseWriter
	hub      *hub
	name     string
	room     *rooms.Room
	lens     rooms.Lens
	language *views.Language
	end      context.CancelFunc

	// These belong to the one push that is under way.
	screen  views.Screen
	sending *bytes.Buffer
	writing bool

	// These are guarded by hub.mu.
	busy, dirty, pingDue bool
	flushed              time.Time
}

func (s *Server) events(c echo.Context) error {
	var who rooms.Caller
	if !onTV(c) {
		who = caller(c)
	}
	room, err := s.find(c, pathCode(c), who)
	if errors.Is(err, rooms.ErrNoRoom) && fromHTMX(c) {
		return s.endForGood(c)
	}
	if err != nil {
		return err
	}
	ctx, end := context.WithCancel(c.Request().Context())
	defer end()
	st := &stream{ResponseWriter: c.Response().Writer, hub: s.streams, room: room, lens: s.lens(c, who), language: s.language(c), end: end}
	st.name = strconv.FormatUint(s.streams.add(st), 36)
	defer s.streams.remove(st)
	listener := &rooms.Listener{Caller: who, Wake: func() { s.streams.wake(st) }, Drop: end}
	if err := room.Listen(listener); err != nil {
		return err
	}
	defer room.Unlisten(listener)

	// The library lets a request name any stream, so it gets a request of our own making.
	// Removing a stream before ServeHTTP has returned would leak its goroutines.
	s.streams.sse.CreateStream(st.name)
	defer s.streams.sse.RemoveStream(st.name)
	c.Response().Committed = true
	s.streams.sse.ServeHTTP(st, (&http.Request{URL: &url.URL{RawQuery: "stream=" + st.name}}).WithContext(ctx))
	return nil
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
func (st *stream) push() {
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
	if err := st.language.Update(out, &st.screen, st.room.View(st.lens)); err != nil {
		st.hub.log.Error("cannot render a push", "error", err)
		st.end()
		return
	}
	switch {
	case out.Len() > 0:
		st.sending = out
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

func (st *stream) Write(p []byte) (int, error) {
	if !st.writing {
		st.writing = true
		_ = http.NewResponseController(st.ResponseWriter).SetWriteDeadline(time.Now().Add(st.hub.writeTimeout))
	}
	return st.ResponseWriter.Write(p)
}

// Flush drops a client that does not read. The library ignores write errors.
func (st *stream) Flush() {
	control := http.NewResponseController(st.ResponseWriter)
	if control.Flush() != nil || control.SetWriteDeadline(time.Time{}) != nil {
		st.end()
		return
	}
	if st.sending != nil {
		buffers.Put(st.sending)
	}
	st.sending, st.writing = nil, false
	st.hub.idle(st, true)
}
