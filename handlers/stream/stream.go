package stream

import (
	"bytes"
	"context"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"github.com/r3labs/sse/v2"

	"hushword/internal/live"
	"hushword/internal/quota"
	"hushword/views"
)

// stream is one connection's private r3labs stream. It is also the http.ResponseWriter
// that the library writes to, which is how it learns that a push has been sent.
type stream struct {
	viewer   Viewer
	wire     *wire
	hub      *Hub
	name     string
	listener live.Listener
	slot     *quota.Slot
	end      context.CancelFunc

	// These belong to the one push that is under way.
	screen      views.Screen
	html, event *bytes.Buffer

	// These are guarded by hub.mu.
	busy    bool // a push is queued, being rendered or being sent
	dirty   bool // the view may have changed since the last push was rendered
	pingDue bool
	sentAt  time.Time
}

// Serve answers a request with a stream of the viewer's view, which holds one of the pool's slots.
// It returns an error only if it has written nothing. Over HTTP/1 it returns at once, and the stream
// goes on without the request. Over HTTP/2 it returns when the stream has ended.
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, viewer Viewer, pool *quota.Pool, addr quota.Address) error {
	ctx, end := context.WithCancel(context.Background())
	s := &stream{viewer: viewer, hub: h, end: end, busy: true}
	s.listener = live.Listener{Caller: viewer.Caller, Address: addr, TV: viewer.TV, Wake: func() { h.wake(s) }, Drop: end}
	if err := s.listen(pool); err != nil {
		end()
		return err
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store, no-transform")
	w.Header().Set("X-Accel-Buffering", "no")
	s.wire = newWire(w)
	if !s.wire.hijacked() {
		defer context.AfterFunc(r.Context(), end)()
		s.serve(ctx)
		return nil
	}
	context.AfterFunc(ctx, s.wire.close)
	go s.serve(untilHangUp{ctx, s})
	return nil
}

// untilHangUp is a stream's context as the library gets it. The library starts a goroutine for each
// subscriber that only waits on Done, and calls Done nowhere else. Blocking there until the client hangs up
// saves every phone a goroutine of our own for that, whose stack each garbage collection would scan.
type untilHangUp struct {
	context.Context
	stream *stream
}

func (c untilHangUp) Done() <-chan struct{} {
	c.stream.wire.awaitHangUp() // Ending the stream closes the wire, so this returns then too.
	c.stream.end()
	return c.Context.Done()
}

// listen takes a slot on the server, and has the viewer's rooms wake the stream when they change.
func (s *stream) listen(pool *quota.Pool) (err error) {
	s.slot, err = pool.Take(s.listener.Address, s.end)
	if err != nil {
		return live.NoSlot(err, time.Minute)
	}
	if err := s.viewer.Room.Listen(&s.listener); err != nil {
		s.slot.Release()
		return err
	}
	if other := s.viewer.OtherRoom; other != nil {
		_ = other.Listen(&s.listener) // It fails only if that room has just left memory, and this one can still be shown.
	}
	return nil
}

// serve returns when the stream has ended.
func (s *stream) serve(ctx context.Context) {
	defer s.end()
	defer s.slot.Release()
	defer s.viewer.Room.Unlisten(&s.listener)
	if other := s.viewer.OtherRoom; other != nil {
		defer other.Unlisten(&s.listener)
	}
	s.name = strconv.FormatUint(s.hub.add(s), 36)
	defer s.hub.remove(s)
	s.endIfSignedOut() // It may have been signed out since its request came, before the hub knew of it.

	// The library lets a request name any stream, so it is never given the client's request.
	// Removing a stream before ServeHTTP has returned would leak its goroutines.
	s.hub.sse.CreateStream(s.name)
	defer s.hub.sse.RemoveStream(s.name)
	s.hub.sse.ServeHTTP(s, (&http.Request{URL: &url.URL{RawQuery: "stream=" + s.name}}).WithContext(ctx))
}

func (s *stream) endIfSignedOut() {
	if !s.hub.current(s.viewer.Browser) {
		s.end()
	}
}

// push renders the latest view and publishes what changed. Publishing cannot
// block, because a stream has only one push under way.
func (s *stream) push() {
	defer func() {
		if p := recover(); p != nil {
			s.hub.log.Error("panic in a push", "panic", p)
			s.end()
		}
	}()
	if s.viewer.Room.Closed() {
		s.end()
		return
	}
	html := newBuffer()
	if err := s.viewer.View().Update(html, &s.screen); err != nil {
		s.hub.log.Error("cannot render a push", "error", err)
		s.end()
		return
	}
	switch {
	case html.Len() > 0:
		s.html = html
		s.hub.sse.Publish(s.name, &sse.Event{Data: html.Bytes()})
		return
	case s.hub.pingDue(s):
		// A ping needs some data, because the library ends a stream at an event with none.
		s.hub.sse.Publish(s.name, &sse.Event{Event: []byte("ping"), Data: []byte("1")})
	default:
		s.hub.finishPush(s, false)
	}
	buffers.Put(html)
}

// Header and WriteHeader discard what the library sets, because Serve has set the response's headers.
func (*stream) Header() http.Header { return http.Header{} }
func (*stream) WriteHeader(int)     {}

// Write gathers the pieces of an event, so that it leaves in one packet.
func (s *stream) Write(p []byte) (int, error) {
	if s.event == nil {
		s.event = newBuffer()
	}
	return s.event.Write(p)
}

// Flush sends the event. It ends the stream of a client that does not read, because the library ignores write errors.
func (s *stream) Flush() {
	var event []byte
	if s.event != nil {
		event = s.event.Bytes()
	}
	if err := s.wire.send(event, time.Now().Add(s.hub.writeTimeout)); err != nil {
		s.end()
		return
	}
	for _, used := range [...]*bytes.Buffer{s.html, s.event} {
		if used != nil {
			buffers.Put(used)
		}
	}
	s.html, s.event = nil, nil
	s.hub.finishPush(s, true)
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func newBuffer() *bytes.Buffer {
	b, _ := buffers.Get().(*bytes.Buffer)
	b.Reset()
	return b
}
