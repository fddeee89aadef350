package stream

import (
	"context"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"github.com/r3labs/sse/v2"

	"hushword/internal/room/access"
)

const pingEvery = 15 * time.Second

// Hub holds the open streams, and renders their pushes on a few workers. Rendering needs
// a deep stack, which a goroutine for each phone would keep for as long as it is connected.
type Hub struct {
	sse          *sse.Server
	log          *slog.Logger
	writeTimeout time.Duration
	current      func(access.Caller) bool

	mu      sync.Mutex
	work    sync.Cond
	open    map[*stream]struct{}
	queue   []*stream // holds a stream at most once, so it needs no limit
	lastID  uint64
	stopped bool
}

// NewHub returns a hub that drops a client who takes longer than writeTimeout to read a push.
// The function current reports whether a browser is still the person that it was when it opened its stream.
func NewHub(log *slog.Logger, writeTimeout time.Duration, current func(access.Caller) bool) *Hub {
	// By default the library keeps every event for replay, and buffers 1,024 events for each stream.
	server := sse.New()
	server.AutoReplay, server.SplitData, server.BufferSize = false, true, 1
	h := &Hub{sse: server, log: log, writeTimeout: writeTimeout, current: current, open: map[*stream]struct{}{}}
	h.work.L = &h.mu
	return h
}

// Run sends pushes and pings until ctx ends, and then ends every stream.
func (h *Hub) Run(ctx context.Context) {
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(h.render)
	}
	for seconds := time.Tick(time.Second); ctx.Err() == nil; {
		select {
		case now := <-seconds:
			h.pingQuietStreams(now)
		case <-ctx.Done():
		}
	}
	h.stop()
	workers.Wait()
}

func (h *Hub) stop() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.stopped = true
	for s := range h.open {
		s.end()
	}
	h.work.Broadcast()
}

func (h *Hub) pingQuietStreams(now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for s := range h.open {
		if !s.busy && now.Sub(s.sentAt) >= pingEvery-time.Second {
			s.pingDue = true
			h.schedule(s)
		}
	}
}

// render is a worker. It pushes to one room's streams at a time, so that what their views have in common is rendered once.
func (h *Hub) render() {
	for batch := h.nextRoom(nil); len(batch) > 0; batch = h.nextRoom(batch[:0]) {
		for _, s := range batch {
			s.push()
		}
		clear(batch)
	}
}

// nextRoom waits for streams to push to, and appends those at the head of the queue that show the same room.
// They are next to each other because a room wakes its streams together. It appends none once the hub has stopped.
func (h *Hub) nextRoom(batch []*stream) []*stream {
	h.mu.Lock()
	defer h.mu.Unlock()
	for len(h.queue) == 0 && !h.stopped {
		h.work.Wait()
	}
	for !h.stopped && len(h.queue) > 0 && (len(batch) == 0 || h.queue[0].viewer.Room == batch[0].viewer.Room) {
		s := h.queue[0]
		h.queue[0], h.queue = nil, h.queue[1:]
		s.dirty = false // Whatever changes from here on needs another push.
		batch = append(batch, s)
	}
	return batch
}

// schedule asks for a push, and needs h.mu. A stream has one push under way at a time,
// so a slow phone skips the states that it had no time for, and delays nobody.
func (h *Hub) schedule(s *stream) {
	s.dirty = true
	if !s.busy {
		s.busy = true
		h.queue = append(h.queue, s)
		h.work.Signal()
	}
}

func (h *Hub) wake(s *stream) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.schedule(s)
}

// finishPush ends a stream's push, and schedules the next if the room changed meanwhile.
func (h *Hub) finishPush(s *stream, sent bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if sent {
		s.sentAt, s.pingDue = time.Now(), false
	}
	s.busy = false
	if s.dirty {
		h.schedule(s)
	}
}

func (h *Hub) pingDue(s *stream) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return s.pingDue
}

// add registers a stream, and returns a number that no other has. A new stream counts as busy
// until the library first flushes it, because an event published before that would be lost.
func (h *Hub) add(s *stream) uint64 {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.stopped {
		s.end()
	}
	s.dirty = true
	h.open[s] = struct{}{}
	h.lastID++
	return h.lastID
}

func (h *Hub) remove(s *stream) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.open, s)
}

// EndSignedOut ends the streams of the browsers that are no longer this person.
func (h *Hub) EndSignedOut(person access.Session) {
	var theirs []*stream
	h.mu.Lock()
	for s := range h.open {
		if s.viewer.Browser.Session() == person {
			theirs = append(theirs, s)
		}
	}
	h.mu.Unlock()
	for _, s := range theirs {
		s.endIfSignedOut()
	}
}

// Count returns how many streams are open.
func (h *Hub) Count() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.open)
}
